spells: Spells
cantrips: Cantrips
no_classes: "{rules} has no classes or levels. `/rules dnd5e` does."
old_rules: This game began under rules that had no classes, slots or experience. They work in a new game, and outside this one.
