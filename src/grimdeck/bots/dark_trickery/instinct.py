from grimdeck.bots.instinct import Instinct

INSTINCT = Instinct()
