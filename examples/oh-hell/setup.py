"""Compiles the rules of a round. Without this file, or with no C compiler, they run interpreted."""

import sys

from setuptools import setup

extensions = []
# An editable install stays interpreted, because it would run a stale compiled module in silence.
if "bdist_wheel" in sys.argv:
    from mypyc.build import mypycify

    extensions = mypycify(["src/oh_hell/deal.py"])
    for extension in extensions:
        extension.optional = True

setup(ext_modules=extensions)
