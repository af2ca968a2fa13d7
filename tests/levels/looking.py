async def figures(club, who, *stats, chat="table"):
    values = (await club.say(who, "/sheet", chat))[0].data["values"]
    return [values[each] for each in stats]


async def pressing(club, who, *labels):
    for label in labels:
        heard = await club.press(who, label)
    return heard
