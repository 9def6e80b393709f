"""Holds the catalog and the code that names its messages together."""

import re
import shutil
import subprocess

import catalog
from fluent.syntax import ast
from rig import ROOT

RESOURCE = catalog.read()
ENTRIES = {catalog.name(entry): entry for entry in catalog.entries(RESOURCE)}


def source(pattern):
    return "\n".join(p.read_text(encoding="utf-8") for p in ROOT.glob(pattern) if p.stem != "en")


def outermost(text, start):
    """Returns the rest of a call, without what is in brackets within its own list of arguments."""
    kept, depth = "", 0
    for token in re.finditer(r'"(?:[^"\\\n]|\\.)*"|[\s\S]', text[start : start + 4000]):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth < 0:
            return kept
        kept += token[0] if depth <= 1 else ""
    raise AssertionError("the call never ends")


def calls():
    """Yields each message that the code makes, with the names of its arguments."""
    swift = source("Sources/**/*.swift")
    for call in re.finditer(r'\bMessage\(\s*"([^"]+)"', swift):
        yield call[1], set(re.findall(r'"([\w-]+)":', outermost(swift, call.end())))
    python = source("Python/audiograph/*.py")
    for call in re.finditer(r'\bsay\(\s*"([^"]+)"', python):
        yield call[1], set(re.findall(r"(\w+)=", outermost(python, call.end())))
    for name in re.findall(r'\b(?:text|entry)\("([a-z]+-[a-z-]+)"[,)]', swift):
        yield name, None
    for name in re.findall(r"\$\{([a-z-]+)\}", source("Web/*.html")):
        yield name, {"megabytes"}


def references(name):
    found = catalog.nodes(ENTRIES[name], ast.MessageReference | ast.TermReference)
    return {catalog.name(reference) for reference in found}


def forms(name):
    """Returns the entries that an entry's lists and dates are made with."""
    return {
        f"{call.id.name.lower()}-{form.value.value}"
        for call in catalog.nodes(ENTRIES[name], ast.FunctionReference)
        for form in call.arguments.named
    }


def variables(name):
    own = {variable.id.name for variable in catalog.nodes(ENTRIES[name], ast.VariableReference)}
    return own.union(*map(variables, references(name)))


def test_fluent_accepts_the_catalog():
    assert [junk.content for junk in RESOURCE.body if isinstance(junk, ast.Junk)] == []
    assert len(ENTRIES) == len(catalog.entries(RESOURCE)), "an entry is defined twice"
    functions = {call.id.name for call in catalog.nodes(RESOURCE, ast.FunctionReference)}
    assert functions == {"CAPITAL", "DATE", "LIST", "OPTION", "SURFACE"}


def test_every_message_is_defined_and_used():
    # A control's label is found by the name of its option.
    options = re.findall(r"--([a-z-]+)", source("docs/commands.md"))
    used = {name for name, _ in calls()} | {"list-and"}
    used |= {f"field-{option}" for option in options} & set(ENTRIES)
    unseen = set(used)
    while unseen:
        name = unseen.pop()
        assert name in ENTRIES
        unseen |= (references(name) | forms(name)) - used
        used |= unseen
    assert sorted(set(ENTRIES) - used) == []


def test_every_variable_is_given():
    lacking = {
        name: variables(name) - given
        for name, given in calls()
        if given is not None and not variables(name) <= given
    }
    assert lacking == {}


def test_the_program_holds_the_catalog_as_it_is_now(tmp_path):
    embedded = "Sources/AudioGraphKit/Catalogs"
    for folder in (".ci", "Catalogs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / embedded).mkdir(parents=True)
    subprocess.run([tmp_path / ".ci/embed-catalogs"], check=True)
    same = subprocess.run(["diff", "-rq", ROOT / embedded, tmp_path / embedded], check=False)
    assert same.returncode == 0, "run make catalogs"
