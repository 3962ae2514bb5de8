"""The example shop, and a question that the built-in reader cannot read."""

from pathlib import Path

SHOP = Path(__file__).parents[1] / "examples" / "shop"
HARD = "which teutonic patrons do we have on the books"
IN_GERMANY = {"compare": "=", "left": {"path": ["country"]}, "right": "Germany"}
GERMAN = {"kind": "customer", "where": IN_GERMANY}
GERMANS = ["Café Südwind", "Kleine Pause", "Lindenhof"]
