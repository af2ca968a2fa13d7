spells: 法术
cantrips: 戏法
no_classes: "{rules}没有职业和等级。`/rules dnd5e` 才有。"
old_rules: 这局游戏开始时的规则还没有职业、法术位和经验值。请开新游戏，或在游戏之外使用。
