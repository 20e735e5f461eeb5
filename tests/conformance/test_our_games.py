from tests.conformance.games import suite_of

TestDarkTrickery = suite_of("dark-trickery")
TestDeabolik = suite_of("deabolik")
TestDevacurse = suite_of("devacurse")
