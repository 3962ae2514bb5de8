"""The turns that `graphturn train generator` trains and validates on."""

from pathlib import Path
from random import Random

from graphturn.models.source import ModelSource
from graphturn.training.chats import (
    TRAINING,
    VALIDATION,
    Chat,
    read_chats,
    read_extra_turns,
    read_komodis,
    read_opendialkg,
    write_chats,
)
from graphturn.training.grounding import labelled_chats, opendialkg_engine, supported_chats

_MOST_VALIDATED = 100


def training_turns(
    source: ModelSource, path: Path, depth: int | None, work: Path, seed: int
) -> tuple[list[Chat], list[Chat]]:
    """`path` is a file of turns, of which the last tenth validates, or a folder of KOMODIS or of OpenDialKG."""
    if not path.is_dir():
        chats = list(read_chats(path))
        cut = len(chats) - min(max(len(chats) // 10, 1), _MOST_VALIDATED)
        return chats[:cut], chats[cut:]
    if any(path.glob("komodis_*")):
        chats, validation = (list(read_komodis(path, split, depth or 0)) for split in ("train", "valid"))
    else:
        files = [
            work / f"opendialkg-{split}-{'supported' if depth is None else depth}.jsonl" for split in ("train", "valid")
        ]
        if not files[1].exists():
            _prepare(source, path, depth, files, Random(seed))
        chats, validation = (list(read_chats(file)) for file in files)
    return chats, Random(seed).sample(validation, min(len(validation), _MOST_VALIDATED))


def _prepare(source: ModelSource, folder: Path, depth: int | None, files: list[Path], random: Random) -> None:
    print("Finding each turn's facts. This takes some minutes, once.", flush=True)
    dialogues = read_opendialkg(folder)
    with opendialkg_engine(folder, source.folder, source.device) as engine:
        for file, rows in zip(files, (TRAINING, VALIDATION), strict=True):
            if depth is not None:
                write_chats(labelled_chats(engine, dialogues[rows], depth, None, random), file)
                continue
            chats = list(supported_chats(engine, dialogues[rows], random))
            if rows == TRAINING and (folder / "extra_turns.jsonl").exists():
                extra = (own for own in read_extra_turns(folder, dialogues[VALIDATION.start :]) if own[-1].by_agent)
                chats += supported_chats(engine, extra, random, last=1)
            write_chats(chats, file)
