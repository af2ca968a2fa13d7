races:
  human:
    name: [Human, 人类, 人類]
    size: medium
    speed: 30
    languages: [Common and one more, 通用语及另一门语言]
    levels: {1: {raises: {str: 1, dex: 1, con: 1, int: 1, wis: 1, cha: 1}}}
  dwarf:
    name: [Dwarf, 矮人]
    size: medium
    speed: 25
    languages: ["Common, Dwarvish", 通用语、矮人语]
    levels:
      1:
        raises: {con: 2}
        features: [darkvision, dwarven_resilience, stonecunning, battleaxe, handaxe, light_hammer, warhammer, smiths_tools]
  hill_dwarf:
    name: [Hill Dwarf, 丘陵矮人]
    of: dwarf
    levels: {1: {raises: {wis: 1}, features: [dwarven_toughness]}}
  elf:
    name: [Elf, 精灵, 精靈]
    size: medium
    speed: 30
    languages: ["Common, Elvish", 通用语、精灵语]
    levels:
      1:
        raises: {dex: 2}
        features: [darkvision, fey_ancestry, trance]
        stats: {perception: proficient}
  high_elf:
    name: [High Elf, 高等精灵, 高等精靈]
    of: elf
    levels: {1: {raises: {int: 1}, features: [longsword, shortsword, shortbow, longbow], spells: [prestidigitation]}}
  halfling:
    name: [Halfling, 半身人]
    size: small
    speed: 25
    languages: ["Common, Halfling", 通用语、半身人语]
    levels: {1: {raises: {dex: 2}, features: [lucky, brave, halfling_nimbleness]}}
  lightfoot_halfling:
    name: [Lightfoot Halfling, 轻足半身人, Lightfoot]
    of: halfling
    levels: {1: {raises: {cha: 1}, features: [naturally_stealthy]}}
  dragonborn:
    name: [Dragonborn, 龙裔, 龍裔]
    size: medium
    speed: 30
    languages: ["Common, Draconic", 通用语、龙语]
    levels:
      1:
        raises: {str: 2, cha: 1}
        counters: {breath_weapon: {refills: short}}
        picks: {ancestry: {among: [fire_ancestry, cold_ancestry, lightning_ancestry, acid_ancestry, poison_ancestry]}}
  gnome:
    name: [Gnome, 侏儒]
    size: small
    speed: 25
    languages: ["Common, Gnomish", 通用语、侏儒语]
    levels: {1: {raises: {int: 2}, features: [darkvision, gnome_cunning]}}
  rock_gnome:
    name: [Rock Gnome, 岩侏儒]
    of: gnome
    levels: {1: {raises: {con: 1}, features: [artificers_lore, tinker, tinkers_tools]}}
  half_elf:
    name: [Half-Elf, 半精灵, 半精靈]
    size: medium
    speed: 30
    languages: ["Common, Elvish and one more", 通用语、精灵语及另一门语言]
    levels: {1: {raises: {cha: 2}, points: 2, features: [darkvision, fey_ancestry], picks: {skills: {count: 2}}}}
  half_orc:
    name: [Half-Orc, 半兽人, 半獸人]
    size: medium
    speed: 30
    languages: ["Common, Orc", 通用语、兽人语]
    levels:
      1:
        raises: {str: 2, con: 1}
        features: [darkvision, savage_attacks]
        counters: {relentless_endurance: {}}
        stats: {intimidation: proficient}
  tiefling:
    name: [Tiefling, 提夫林]
    size: medium
    speed: 30
    languages: ["Common, Infernal", 通用语、炼狱语]
    levels:
      1: {raises: {int: 1, cha: 2}, features: [darkvision, hellish_resistance], spells: [thaumaturgy]}
      3: {counters: {infernal_legacy: {}}, spells: [hellish_rebuke]}
      5: {counters: {infernal_legacy: {most: 2}}, spells: [darkness]}
