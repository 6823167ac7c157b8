"""The guides to Quillhaven, an invented town: a fact can come only from here."""

from datetime import date

import pymupdf

THIS_YEAR = date.today().year

HOW_TALL = "How tall is Marlin Tower?"
TALL = "Marlin Tower is 47 metres tall."
HOW_MUCH = "How much does a ticket to the Lantern Museum cost?"
MUCH = "A ticket to the Lantern Museum costs 12 euros."
WHO_DESIGNED = "Who designed Marlin Tower?"
DESIGNED = "Marlin Tower was designed by Edda Korvin."
HOW_TALL_IN_GERMAN = "Wie hoch ist der Marlin Tower?"
TALL_IN_GERMAN = "Der Marlin Tower ist 47 Meter hoch."
OLD_FARE = "How much does a ride on the funicular cost?"
OFF_TOPIC = "Why are there infinitely many prime numbers?"
LIVE = "Which band is playing at the harbour festival tonight?"
NEWS = "The band playing at the Quillhaven harbour festival tonight is the Salt Wives."
NEWS_PAGE = ("Quillhaven harbour festival", "https://news.example/quillhaven", NEWS)
WEATHER = "What is the weather like?"
IN_DOLLARS = "What do three tickets to the Lantern Museum cost in dollars?"
TWO_SIGHTS = "How much are two tickets to the Lantern Museum and one to the Tide Mill together, in dollars?"

_FILES = {
    "city.yaml": "name: Quillhaven\nlatitude: 54.1\nlongitude: 8.2\ntimezone: UTC\ncurrency: EUR\n",
    "sights.md": f"""---
title: Sights
date: {THIS_YEAR}-01-15
---

## Marlin Tower

{TALL} {DESIGNED} It was finished in 1612, and its keepers watched for herring shoals.

## Lantern Museum

The Lantern Museum shows ships' lamps from four centuries. {MUCH} The Lantern Museum closes at 17:30.

## Fennick Palace

Fennick Palace was the summer home of the dukes of Quillhaven. Fennick Palace is known for its blue staircase.
Fennick Palace closes at 19:00.

## Rope Museum

The Rope Museum fills a long shed behind the harbour. Volunteers show how hemp was twisted.

## Tide Mill

A ticket to the Tide Mill costs 7 euros.

## Money

You can change money at the bank on Corn Square.

## Heron Bridge

Heron Bridge (Vessabrun) joins the old town to the salt marsh. Heron Bridge has nine arches.
""",
    "transport.md": f"""---
title: Getting around
date: {THIS_YEAR}-01
---

## Airport bus

The airport bus leaves from Corn Square every 20 minutes.
The airport bus takes 35 minutes to reach the terminal.

## Ferries

Ferries to İldere leave from the north quay. The crossing is calm on summer mornings.

## Trams

The green tram runs along the shore to Sarıköprü. Bicycles ride in the rear car.
""",
    "old-notes.md": """---
title: Notes from a rainy holiday
date: March 2009
---

## Funicular

The funicular climbs from the fish market to the observatory. A ride on the funicular costs 2 euros.
""",
    "food.txt": """Local Dishes

Visitors should try smoked eel pie, the best-known dish of Quillhaven.

Another dish to eat in Quillhaven is barley soup with mussels.

For dessert, eat the quince fritters that bakers sell each morning.
""",
}
_PDF_PAGES = [
    "This leaflet describes two easy walks that start at the town hall.",
    "The Orlop Lighthouse stands at the end of the mole. The Orlop Lighthouse has 138 steps.",
]


def write_pdf(path, pages, **options):
    with pymupdf.open() as pdf:
        for text in pages:
            pdf.new_page().insert_textbox((72, 72, 400, 700), text)
        pdf.save(path, **options)
    return path


def write_guides(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder


def write_town(folder):
    write_pdf(write_guides(folder, _FILES) / "walks.pdf", _PDF_PAGES)
    return folder
