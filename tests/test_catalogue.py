"""Every built-in signature, against its own examples and the rules of the catalogue."""

import re
from graphlib import TopologicalSorter

import pytest

from tracetriage import DATA
from tracetriage.config.catalogue import builtin_catalogue

CATALOGUE = builtin_catalogue()
SIGNATURES = CATALOGUE.signatures.values()


def examples(kind):
    return [
        pytest.param(signature.id, text, id=f"{signature.id}-{index}")
        for signature in SIGNATURES
        for index, text in enumerate(getattr(signature.examples, kind))
    ]


def named(classifier, text):
    finding = classifier.by_patterns(classifier.read_example(text)).finding
    return finding and finding.signature.id


@pytest.mark.parametrize(("signature_id", "text"), examples("match"))
def test_example_gets_its_signature(classifier, signature_id, text):
    assert named(classifier, text) == signature_id


@pytest.mark.parametrize(("signature_id", "text"), examples("no_match"))
def test_near_miss_does_not(classifier, signature_id, text):
    assert named(classifier, text) != signature_id


@pytest.mark.parametrize("signature", SIGNATURES, ids=lambda signature: signature.id)
def test_signature_is_complete(signature):
    assert (DATA / "signatures" / signature.family / f"{signature.id}.yaml").is_file()
    assert signature.family in CATALOGUE.families
    assert set(signature.overrides) <= set(CATALOGUE.signatures)
    assert len(signature.title) <= 100
    assert signature.cause
    assert signature.fixes
    assert signature.sources
    assert signature.examples.match
    assert signature.examples.no_match


def test_no_failure_is_its_own_cause():
    order = TopologicalSorter({signature.id: signature.overrides for signature in SIGNATURES}).static_order()
    assert set(order) == set(CATALOGUE.signatures)


def test_the_models_texts_name_known_failures():
    assert {answer for answer, _ in CATALOGUE.texts} <= {"none", *CATALOGUE.signatures}


@pytest.mark.parametrize("signature", SIGNATURES, ids=lambda signature: signature.id)
def test_advice_mentions_nobody_and_names_its_risks(signature):
    for fix in signature.fixes:
        assert not re.match(r"Or |Otherwise", fix.text), "any fix can come first, once others are left out"
        assert "@" not in re.sub(r"`[^`]*`", "", fix.text)
        assert fix.risk or not re.search(r"weights_only=False|KMP_DUPLICATE_LIB_OK=", fix.text)
        assert fix.risk or not re.search(r"(?i)\bdelete\b|\brm -|reset --hard|git clean|system prune", fix.text)
