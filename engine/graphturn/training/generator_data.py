"""The turns that `graphturn train generator` reads from a file or a folder that it is given."""

from pathlib import Path
from random import Random

from graphturn.models.source import ModelSource
from graphturn.training.chats import TRAINING, VALIDATION, Chat, read_chats, read_komodis, read_opendialkg, write_chats
from graphturn.training.grounding import labelled_chats, opendialkg_engine

_MOST_VALIDATED = 100


def given_turns(source: ModelSource, path: Path, depth: int, work: Path, seed: int) -> tuple[list[Chat], list[Chat]]:
    """`path` is a file of turns, of which the last tenth validates, or a folder of KOMODIS or of OpenDialKG."""
    if not path.is_dir():
        chats = list(read_chats(path))
        cut = len(chats) - min(max(len(chats) // 10, 1), _MOST_VALIDATED)
        return chats[:cut], chats[cut:]
    if any(path.glob("komodis_*")):
        chats, validation = (list(read_komodis(path, split, depth)) for split in ("train", "valid"))
    else:
        files = [work / f"opendialkg-{split}-{depth}.jsonl" for split in ("train", "valid")]
        if not files[1].exists():
            _prepare(source, path, depth, files, Random(seed))
        chats, validation = (list(read_chats(file)) for file in files)
    return chats, Random(seed).sample(validation, min(len(validation), _MOST_VALIDATED))


def _prepare(source: ModelSource, folder: Path, depth: int, files: list[Path], random: Random) -> None:
    print("Finding each turn's facts. This takes some minutes, once.", flush=True)
    dialogues = read_opendialkg(folder)
    with opendialkg_engine(folder, source.folder, source.device) as engine:
        for file, rows in zip(files, (TRAINING, VALIDATION), strict=True):
            write_chats(labelled_chats(engine, dialogues[rows], depth, None, random), file)
