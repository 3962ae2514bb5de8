import json

from support import Chat, names, run_cli

from graphturn_loaders.organization import organization_records


def graphwoz(data):
    return json.loads((data / "graphwoz" / "dev.json").read_text())


def check_dialogue_9(turns):
    first, second, third = turns
    assert ("Mark Suarez" in first["text"], [fact["relation"] for fact in first["facts"]]) == (True, ["organizer"])
    assert ("room 270" in second["text"], [fact["relation"] for fact in second["facts"]]) == (True, ["office"])
    assert (third["outcome"], "nice day" in third["text"]) == ("chat", True)


def test_dialogue_9(engine, data):
    dialogue = graphwoz(data)["DIALOGUE_9"]
    engine.load(organization_records(dialogue))
    check_dialogue_9(
        [engine.turn([one["transcript"] for one in turn["alternative"]]).to_dict() for turn in dialogue["log"]]
    )


def test_dialogue_9_with_a_new_process_for_each_turn(place, data, tmp_path):
    dialogue = graphwoz(data)["DIALOGUE_9"]
    (tmp_path / "office.json").write_text(json.dumps(dialogue["data"]))
    assert run_cli(place, "load", tmp_path / "office.json").returncode == 0
    lines = [turn["alternative"][0]["transcript"] for turn in dialogue["log"]]
    check_dialogue_9(
        [json.loads(run_cli(place, "chat", "--json", "--dialogue", "d", typed=line).stdout) for line in lines]
    )


def test_organizer_and_office_in_every_organization(open_engine, place, data):
    right = []
    for name, dialogue in graphwoz(data).items():
        events, people = dialogue["data"]["events"], dialogue["data"]["people"]
        event = next(one for one in events if [other["name"] for other in events].count(one["name"]) == 1)
        engine = open_engine(namespace=place.get("namespace", "") + name)
        engine.load(organization_records(dialogue))
        chat = Chat(engine)
        organizer, office = (
            chat(f"who is organising the {event['name']}"),
            chat("could you give me the room number for his office"),
        )
        offices = [one["office"] for one in people if one["name"] == event["organizer"]]
        right.append(names(organizer.answers) == [event["organizer"]] and names(office.answers) == offices)
    assert sum(right) >= 0.95 * len(right) > 30


def test_big_fish(engine, data):
    rows = [line.split("|") for line in (data / "metaqa" / "kb.txt").read_text("utf-8").splitlines()]
    assert engine.load(data / "metaqa" / "kb.txt").facts == len(set(map(tuple, rows)))
    chat = Chat(engine)
    assert names(chat("who directed Big Fish").answers) == ["Tim Burton"]
    others = names(chat("what else did he direct").answers)
    assert set(others) == {film for film, *rest in rows if rest == ["directed_by", "Tim Burton"]} - {"Big Fish"}
    years = {year for film, relation, year in rows if (film, relation) == (others[1], "release_year")}
    assert set(names(chat("when did the second one come out").answers)) == years
