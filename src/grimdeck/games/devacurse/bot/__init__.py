"""Rules of thumb for Devacurse. They know effects by verb, amount and target, and no card by name."""
