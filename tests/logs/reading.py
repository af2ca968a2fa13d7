"""Reading an exported log, as whoever opens the file would."""

import re
from io import BytesIO

import docx
import lxml.html


def file_in(heard):
    (file,) = (each.file for each in heard if each.file)
    return file


def lines_of(data):
    """Those of a text file, without their times."""
    return re.findall(r"^\[\d\d:\d\d\] (.*(?:\n {8}.*)*)", data.decode(), re.MULTILINE)


async def logged(club, how="", who="ann"):
    return lines_of(file_in(await club.say(who, f"/log export {how}")).data)


async def log_text(club, how=""):
    return "\n".join(await logged(club, how))


def page_of(heard):
    return lxml.html.fromstring(file_in(heard).data.decode())


def paragraphs_of(heard):
    return docx.Document(BytesIO(file_in(heard).data)).paragraphs
