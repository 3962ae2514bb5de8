"""A shipped macro or template is compiled by itself on first use, so a fault in one would only show in a turn."""

import pytest
from jinja2 import meta, nodes

from graphturn.core.packs import SHIPPED_PACKS, shipped_pack
from graphturn.core.voice import Voice

GIVEN = {"forward": {"subject", "objects"}, "backward": {"subjects", "object"}}


@pytest.mark.parametrize("pack", SHIPPED_PACKS)
def test_each_macro_compiles_alone_and_needs_nothing_from_its_file(pack):
    voice = Voice()
    files = [voice._jinja.parse(text) for text in shipped_pack(pack).macros.values()]
    for name in (macro.name for file in files for macro in file.find_all(nodes.Macro)):
        assert voice._macro(name).name == name
        alone = voice._jinja.parse(voice._shipped_macros[name])
        set_inside = {one.name for one in alone.find_all(nodes.Name) if one.ctx == "store"}
        assert meta.find_undeclared_variables(alone) <= set_inside, name


@pytest.mark.parametrize("direction", GIVEN)
def test_each_relation_template_compiles_and_uses_only_what_it_is_given(direction):
    voice = Voice()
    texts = [getattr(entry, direction) for pack in SHIPPED_PACKS for entry in shipped_pack(pack).relations]
    for text in filter(None, texts):
        voice.template(text)
        assert meta.find_undeclared_variables(voice._jinja.parse(text)) <= GIVEN[direction], text
