"""Every verb of the effect language, each with what it takes, what it does and its words in the log.

A line of `effect` in grammar.lark names its class: `-> heal_damage` is `HealDamage`. The class is called with
the values of that line's parts, in their order. Nothing else lists the verbs.
"""
