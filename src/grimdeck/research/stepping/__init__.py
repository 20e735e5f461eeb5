"""The code that runs at every step of an environment. It is compiled, checks nothing, and needs no extra."""
