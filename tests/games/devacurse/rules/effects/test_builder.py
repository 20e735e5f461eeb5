"""The grammar and the code that gives it meaning cover each other."""

from inspect import isabstract

from grimdeck.games.devacurse.rules.constants import SKILL_NAMES
from grimdeck.games.devacurse.rules.effects.builder import AbilityBuilder
from grimdeck.games.devacurse.rules.effects.parser import grammar
from grimdeck.games.devacurse.rules.effects.triggers import TRIGGERS
from grimdeck.games.devacurse.rules.effects.verbs import VERBS


def rule_names(origin=None):
    """The names that the nodes of a parsed sentence can have: all, or those of one rule's lines."""
    return {
        str(rule.alias or rule.origin.name)
        for rule in grammar().rules
        if origin in (None, rule.origin.name)
        and not rule.origin.name.startswith("_")
        and (rule.alias or not rule.options.expand1)
    }


def test_each_verb_of_the_grammar_has_its_class_and_each_class_its_verb():
    finished = {name for name, verb in VERBS.items() if not isabstract(verb) and not verb.__subclasses__()}
    assert rule_names("effect") == finished


def test_each_other_rule_is_a_trigger_or_has_its_method():
    methods = {name for name in vars(AbilityBuilder) if not name.startswith("_")} - {"value_of"}
    assert sorted(rule_names() - rule_names("effect")) == sorted([*TRIGGERS, *methods])
    assert not VERBS.keys() & {*TRIGGERS, *methods}


def test_the_grammar_has_every_skill():
    words = {terminal.name: terminal.pattern.value for terminal in grammar().terminals}
    skills = [words[rule.expansion[0].name] for rule in grammar().rules if rule.origin.name == "skill"]
    assert skills == SKILL_NAMES


def test_no_two_verbs_word_the_same_event():
    events = [event for verb in VERBS.values() for event in verb.sentences]
    assert len(events) == len(set(events))
