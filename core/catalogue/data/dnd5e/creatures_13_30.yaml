# Creatures of challenge 13 and up. For the source of the figures, see words.yaml.
creatures:
  adult_brass_dragon:
    name: [Adult Brass Dragon, 成年黄铜龙]
    size: huge
    kind: dragon
    challenge: 13
    xp: 10000
    stats: {ac: 18, max_hp: 172, str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17, dex_save: 5, con_save: 10, wis_save: 6, cha_save: 8, history: 7, perception: 11, persuasion: 8, stealth: 5}
    hit_dice: 15d12+75
    speed: {walk: 40, burrow: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [fire]
    traits: [legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 11, effects: [{damage: {piercing: 2d10+6}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 11, effects: [{damage: {slashing: 2d6+6}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 11, reach: near, effects: [{damage: {bludgeoning: 2d8+6}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 16, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 18, halves: true}, damage: {fire: 13d6}}]
      sleep_breath:
        name: [Sleep Breath, 睡眠吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects:
          - {save: {stat: con_save, dc: 18}, gives: [unconscious], lasting: {rounds: 100, ends_on: [hurt, woken]}}
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          targets: area
          effects: [{save: {stat: dex_save, dc: 19}, damage: {bludgeoning: 2d6+6}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  adult_white_dragon:
    name: [Adult White Dragon, 成年白龙]
    size: huge
    kind: dragon
    challenge: 13
    xp: 10000
    stats: {ac: 18, max_hp: 200, str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12, dex_save: 5, con_save: 11, wis_save: 6, cha_save: 6, perception: 11, stealth: 5}
    hit_dice: 16d12+96
    speed: {walk: 40, burrow: 30, fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [cold]
    traits: [ice_walk, legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 11, effects: [{damage: {piercing: 2d10+6, cold: 1d8}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 11, effects: [{damage: {slashing: 2d6+6}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 11, reach: near, effects: [{damage: {bludgeoning: 2d8+6}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 14, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      cold_breath:
        name: [Cold Breath, 寒冷吐息]
        reach: far
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: con_save, dc: 19, halves: true}, damage: {cold: 12d8}}]
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          targets: area
          effects: [{save: {stat: dex_save, dc: 19}, damage: {bludgeoning: 2d6+6}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  nalfeshnee:
    name: [Nalfeshnee, 判魂魔]
    size: large
    kind: fiend
    challenge: 13
    xp: 10000
    stats: {ac: 18, max_hp: 184, str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15, con_save: 11, int_save: 9, wis_save: 6, cha_save: 7}
    hit_dice: 16d10+96
    speed: {walk: 20, fly: 30}
    senses: {truesight: 120}
    languages: ["Abyssal, telepathy 120 ft.", 深渊语，心灵感应120尺]
    immune: [poison]
    resistant: [cold, fire, lightning, nonmagical]
    never: [poisoned]
    traits: [magic_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 10, effects: [{damage: {piercing: 5d10+5}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 10, effects: [{damage: {slashing: 3d6+5}}]}
      horror_nimbus:
        name: [Horror Nimbus, 恐怖光晕]
        reach: near
        targets: area
        magical: true
        uses: {recharge: 5}
        effects:
          - {save: {stat: wis_save, dc: 15, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      teleport: {name: [Teleport, 传送], reach: self, side: ally, effects: [{moves: free}]}
    multiattack: [{horror_nimbus: 1, bite: 1, claw: 2}]
  rakshasa:
    name: [Rakshasa, 罗刹]
    size: medium
    kind: fiend
    challenge: 13
    xp: 10000
    stats: {ac: 16, max_hp: 110, str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20, deception: 10, insight: 8}
    hit_dice: 13d8+52
    speed: {walk: 40}
    senses: {darkvision: 60}
    languages: ["Common, Infernal", 通用语，炼狱语]
    immune: [nonmagical]
    traits:
      - name: [Limited Magic Immunity, 有限魔法免疫]
        edge: {save: 1}
        only_if: magic
        by_hand: [It may ignore spells of level 6 or lower., 可无视 6 环及以下的法术。]
      - name: [Bane, 克星]
        by_hand: [Double piercing damage from a magic weapon in good hands., 善良生物持魔法武器造成的穿刺伤害加倍。]
    actions:
      claw:
        name: [Claw, 爪击]
        attack: melee
        bonus: 7
        effects: [{damage: {slashing: 2d6+2}}]
        note:
          - "They are cursed with nightmares, and gain nothing from rests until the curse is removed."
          - 目标受噩梦诅咒，解咒前无法从休息中获益。
    multiattack: [{claw: 2}]
    casting:
      - dc: 18
        bonus: 10
        at_will: [detect_thoughts, disguise_self, mage_hand, minor_illusion]
        daily: {charm_person: 3, detect_magic: 3, invisibility: 3, major_image: 3, suggestion: 3, dominate_person: 1, fly: 1, plane_shift: 1, true_seeing: 1}
  storm_giant:
    name: [Storm Giant, 风暴巨人]
    size: huge
    kind: giant
    challenge: 13
    xp: 10000
    stats: {ac: 16, max_hp: 230, str: 29, dex: 14, con: 20, int: 16, wis: 18, cha: 18, str_save: 14, con_save: 10, wis_save: 9, cha_save: 9, arcana: 8, athletics: 14, history: 8, perception: 9}
    hit_dice: 20d12+100
    speed: {walk: 50, swim: 50}
    languages: ["Common, Giant", 通用语，巨人语]
    immune: [lightning, thunder]
    resistant: [cold]
    traits: [amphibious]
    actions:
      greatsword: {name: [Greatsword, 巨剑], attack: melee, bonus: 14, effects: [{damage: {slashing: 6d6+9}}]}
      rock: {name: [Rock, 掷石], attack: ranged, bonus: 14, reach: far, effects: [{damage: {bludgeoning: 4d12+9}}]}
      lightning_strike:
        name: [Lightning Strike, 落雷]
        reach: far
        targets: area
        magical: true
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 17, halves: true}, damage: {lightning: 12d8}}]
    multiattack: [{greatsword: 2}]
    casting:
      - dc: 17
        bonus: 9
        at_will: [detect_magic, feather_fall, levitate, light]
        daily: {control_weather: 3, water_breathing: 3}
  vampire_bat:
    name: ["Vampire, Bat Form", 吸血鬼（蝙蝠形态）]
    size: medium
    kind: undead
    challenge: 13
    xp: 10000
    stats: {ac: 16, max_hp: 144, str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18, dex_save: 9, wis_save: 7, cha_save: 9, perception: 7, stealth: 9}
    hit_dice: 17d8+68
    speed: {walk: 5, fly: 30}
    senses: {darkvision: 120}
    languages: [the languages it knew in life, 生前所会的语言]
    resistant: [necrotic, nonmagical]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "Out of sunlight and running water, an action makes it a bat, mist or itself, keeping its HP. Each form has its own entry. Mist cannot act, has advantage on Str, Dex and Con saves, and is harmed only by magic and sunlight."
          - 不在阳光或流水中时，可用动作在蝙蝠、雾与本体间变换，生命值不变；各形态另有条目。雾形态不能行动，力量、敏捷与体质豁免有优势，只受魔法与阳光伤害。
      - legendary_resistance
      - misty_escape
      - name: [Regeneration, 再生]
        triggers: {own_start: {reach: self, side: ally, effects: [{to: self, heal: 20}]}}
        stopped_by: [radiant, sunlit]
        by_hand: [Running water stops it too., 流水也会使其失效。]
      - spider_climb
      - vampire_weaknesses
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 9
        effects:
          - {damage: {piercing: 1d6+4}, only: {with_condition: [grappled, restrained, incapacitated]}}
          - damage: {necrotic: 3d6}
            drains_max_hp: necrotic
            heals_user: all
            only: {with_condition: [grappled, restrained, incapacitated]}
        note: [A humanoid drained to death and buried rises as its spawn., 被吸干而死并下葬的类人生物会成为它的衍体。]
      charm:
        name: [Charm, 魅惑]
        reach: near
        magical: true
        effects:
          - {only: {kinds: [humanoid]}, save: {stat: wis_save, dc: 17}, gives: [charmed], lasting: {rounds: 14400}}
        by_hand:
          - "They treat it as a dear friend, and save again whenever its side harms them. They let it bite them."
          - 目标视它为挚友；每当它一方伤害目标，目标可再豁免。目标甘愿被它啃咬。
      children_of_the_night:
        name: [Children of the Night, 暗夜之子]
        reach: self
        side: ally
        uses: {per: long}
        by_hand:
          - "By night, 2d4 swarms of bats or rats (or, outdoors, 3d6 wolves) come in 1d4 rounds and serve for an hour."
          - 夜间召来 2d4 个蝙蝠或老鼠集群（户外可改为 3d6 只狼），1d4 轮后到达，效力一小时。
    legendary:
      - {name: [Move, 移动], does: {reach: self, side: ally, effects: [{moves: free}]}}
      - {name: [Bite, 啃咬], points: 2, does: bite}
  vampire_mist:
    name: ["Vampire, Mist Form", 吸血鬼（雾形态）]
    size: medium
    kind: undead
    challenge: 13
    xp: 10000
    stats: {ac: 16, max_hp: 144, str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18, dex_save: 9, wis_save: 7, cha_save: 9, perception: 7, stealth: 9}
    hit_dice: 17d8+68
    speed: {fly: 20}
    senses: {darkvision: 120}
    languages: [the languages it knew in life, 生前所会的语言]
    resistant: [necrotic, nonmagical]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "Out of sunlight and running water, an action makes it a bat, mist or itself, keeping its HP. Each form has its own entry. Mist cannot act, has advantage on Str, Dex and Con saves, and is harmed only by magic and sunlight."
          - 不在阳光或流水中时，可用动作在蝙蝠、雾与本体间变换，生命值不变；各形态另有条目。雾形态不能行动，力量、敏捷与体质豁免有优势，只受魔法与阳光伤害。
      - legendary_resistance
      - misty_escape
      - name: [Regeneration, 再生]
        triggers: {own_start: {reach: self, side: ally, effects: [{to: self, heal: 20}]}}
        stopped_by: [radiant, sunlit]
        by_hand: [Running water stops it too., 流水也会使其失效。]
      - spider_climb
      - vampire_weaknesses
      - {name: [Mist, 雾形], cannot: [harm], edge: {str_save: 1, dex_save: 1, con_save: 1}, immune: [nonmagical]}
    legendary: [{name: [Move, 移动], does: {reach: self, side: ally, effects: [{moves: free}]}}]
  vampire_vampire:
    name: ["Vampire, Vampire Form", 吸血鬼（本体形态）, vampire, 吸血鬼]
    size: medium
    kind: undead
    challenge: 13
    xp: 10000
    stats: {ac: 16, max_hp: 144, str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18, dex_save: 9, wis_save: 7, cha_save: 9, perception: 7, stealth: 9}
    hit_dice: 17d8+68
    speed: {walk: 30}
    senses: {darkvision: 120}
    languages: [the languages it knew in life, 生前所会的语言]
    resistant: [necrotic, nonmagical]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "Out of sunlight and running water, an action makes it a bat, mist or itself, keeping its HP. Each form has its own entry. Mist cannot act, has advantage on Str, Dex and Con saves, and is harmed only by magic and sunlight."
          - 不在阳光或流水中时，可用动作在蝙蝠、雾与本体间变换，生命值不变；各形态另有条目。雾形态不能行动，力量、敏捷与体质豁免有优势，只受魔法与阳光伤害。
      - legendary_resistance
      - misty_escape
      - name: [Regeneration, 再生]
        triggers: {own_start: {reach: self, side: ally, effects: [{to: self, heal: 20}]}}
        stopped_by: [radiant, sunlit]
        by_hand: [Running water stops it too., 流水也会使其失效。]
      - spider_climb
      - vampire_weaknesses
    actions:
      unarmed_strike:
        name: [Unarmed Strike, 徒手打击]
        attack: melee
        bonus: 9
        effects: [{damage: {bludgeoning: 1d8+4}}]
      unarmed_strike_grab:
        name: [Unarmed Strike (grab), 徒手打击（擒抱）]
        attack: melee
        bonus: 9
        effects: [{gives: [grappled], lasting: {escape: 18}}]
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 9
        effects:
          - {damage: {piercing: 1d6+4}, only: {with_condition: [grappled, restrained, incapacitated]}}
          - damage: {necrotic: 3d6}
            drains_max_hp: necrotic
            heals_user: all
            only: {with_condition: [grappled, restrained, incapacitated]}
        note: [A humanoid drained to death and buried rises as its spawn., 被吸干而死并下葬的类人生物会成为它的衍体。]
      charm:
        name: [Charm, 魅惑]
        reach: near
        magical: true
        effects:
          - {only: {kinds: [humanoid]}, save: {stat: wis_save, dc: 17}, gives: [charmed], lasting: {rounds: 14400}}
        by_hand:
          - "They treat it as a dear friend, and save again whenever its side harms them. They let it bite them."
          - 目标视它为挚友；每当它一方伤害目标，目标可再豁免。目标甘愿被它啃咬。
      children_of_the_night:
        name: [Children of the Night, 暗夜之子]
        reach: self
        side: ally
        uses: {per: long}
        by_hand:
          - "By night, 2d4 swarms of bats or rats (or, outdoors, 3d6 wolves) come in 1d4 rounds and serve for an hour."
          - 夜间召来 2d4 个蝙蝠或老鼠集群（户外可改为 3d6 只狼），1d4 轮后到达，效力一小时。
    multiattack: [{unarmed_strike: 2}, {unarmed_strike: 1, bite: 1}, {unarmed_strike_grab: 1, bite: 1}]
    legendary:
      - {name: [Move, 移动], does: {reach: self, side: ally, effects: [{moves: free}]}}
      - {name: [Unarmed Strike, 徒手打击], does: unarmed_strike}
      - {name: [Bite, 啃咬], points: 2, does: bite}
  adult_black_dragon:
    name: [Adult Black Dragon, 成年黑龙]
    size: huge
    kind: dragon
    challenge: 14
    xp: 11500
    stats: {ac: 19, max_hp: 195, str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 17, dex_save: 7, con_save: 10, wis_save: 6, cha_save: 8, perception: 11, stealth: 7}
    hit_dice: 17d12+85
    speed: {walk: 40, fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [acid]
    traits: [amphibious, legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 11, effects: [{damage: {piercing: 2d10+6, acid: 1d8}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 11, effects: [{damage: {slashing: 2d6+6}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 11, reach: near, effects: [{damage: {bludgeoning: 2d8+6}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 16, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      acid_breath:
        name: [Acid Breath, 强酸吐息]
        reach: far
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 18, halves: true}, damage: {acid: 12d8}}]
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          targets: area
          effects: [{save: {stat: dex_save, dc: 19}, damage: {bludgeoning: 2d6+6}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  adult_copper_dragon:
    name: [Adult Copper Dragon, 成年赤铜龙]
    size: huge
    kind: dragon
    challenge: 14
    xp: 11500
    stats: {ac: 18, max_hp: 184, str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17, dex_save: 6, con_save: 10, wis_save: 7, cha_save: 8, deception: 8, perception: 12, stealth: 6}
    hit_dice: 16d12+80
    speed: {walk: 40, climb: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [acid]
    traits: [legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 11, effects: [{damage: {piercing: 2d10+6}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 11, effects: [{damage: {slashing: 2d6+6}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 11, reach: near, effects: [{damage: {bludgeoning: 2d8+6}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 16, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      acid_breath:
        name: [Acid Breath, 强酸吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 18, halves: true}, damage: {acid: 12d8}}]
      slowing_breath:
        name: [Slowing Breath, 缓速吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 18}, gives: [sluggish], lasting: {rounds: 10, save_again: end}}]
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          targets: area
          effects: [{save: {stat: dex_save, dc: 19}, damage: {bludgeoning: 2d6+6}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  ice_devil:
    name: [Ice Devil, 冰魔]
    size: large
    kind: fiend
    challenge: 14
    xp: 11500
    stats: {ac: 18, max_hp: 180, str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18, dex_save: 7, con_save: 9, wis_save: 7, cha_save: 9}
    hit_dice: 19d10+76
    speed: {walk: 40}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Infernal, telepathy 120 ft.", 炼狱语，心灵感应120尺]
    immune: [fire, poison]
    resistant: [unsilvered]
    never: [poisoned]
    traits: [devils_sight, magic_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 10, effects: [{damage: {piercing: 2d6+5, cold: 3d6}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 10, effects: [{damage: {slashing: 2d4+5, cold: 3d6}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 10, effects: [{damage: {bludgeoning: 2d6+5, cold: 3d6}}]}
      wall_of_ice:
        name: [Wall of Ice, 冰墙]
        reach: far
        targets: area
        magical: true
        uses: {recharge: 6}
        effects: [{save: {stat: dex_save, dc: 17, halves: true}, damage: {cold: 10d6}}]
        by_hand:
          - "A 30-foot wall stands for a minute; each 10 feet has AC 5 and 30 HP. Crossing a breach deals 5d6 cold, halved by a DC 17 Con save."
          - 30 尺长的冰墙持续一分钟，每 10 尺 AC 5、生命值 30；穿过缺口受 5d6 寒冷伤害，DC 17 体质豁免成功减半。
    multiattack: [{bite: 1, claws: 1, tail: 1}]
  adult_bronze_dragon:
    name: [Adult Bronze Dragon, 成年青铜龙]
    size: huge
    kind: dragon
    challenge: 15
    xp: 13000
    stats: {ac: 19, max_hp: 212, str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19, dex_save: 5, con_save: 11, wis_save: 7, cha_save: 9, insight: 7, perception: 12, stealth: 5}
    hit_dice: 17d12+102
    speed: {walk: 40, fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [lightning]
    traits: [amphibious, legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 12, effects: [{damage: {piercing: 2d10+7}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 12, effects: [{damage: {slashing: 2d6+7}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 12, reach: near, effects: [{damage: {bludgeoning: 2d8+7}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 17, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      lightning_breath:
        name: [Lightning Breath, 闪电吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 19, halves: true}, damage: {lightning: 12d10}}]
      repulsion_breath:
        name: [Repulsion Breath, 斥力吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: str_save, dc: 19}, moves: away}]
      change_shape:
        name: [Change Shape, 改变形态]
        reach: self
        side: ally
        by_hand:
          - "Becomes a humanoid or beast of no higher challenge, or itself again. It keeps its HP and mind, and takes on the body's figures."
          - 变为挑战等级不高于自身的类人生物或野兽，或变回原形；保留生命值与心智，身体数据随新形态。
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          targets: area
          effects: [{save: {stat: dex_save, dc: 20}, damage: {bludgeoning: 2d6+7}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  adult_green_dragon:
    name: [Adult Green Dragon, 成年绿龙]
    size: huge
    kind: dragon
    challenge: 15
    xp: 13000
    stats: {ac: 19, max_hp: 207, str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17, dex_save: 6, con_save: 10, wis_save: 7, cha_save: 8, deception: 8, insight: 7, perception: 12, persuasion: 8, stealth: 6}
    hit_dice: 18d12+90
    speed: {walk: 40, fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [poison]
    never: [poisoned]
    traits: [amphibious, legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 11, effects: [{damage: {piercing: 2d10+6, poison: 2d6}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 11, effects: [{damage: {slashing: 2d6+6}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 11, reach: near, effects: [{damage: {bludgeoning: 2d8+6}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 16, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      poison_breath:
        name: [Poison Breath, 毒气吐息]
        reach: far
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: con_save, dc: 18, halves: true}, damage: {poison: 16d6}}]
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          targets: area
          effects: [{save: {stat: dex_save, dc: 19}, damage: {bludgeoning: 2d6+6}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  mummy_lord:
    name: [Mummy Lord, 木乃伊领主]
    size: medium
    kind: undead
    challenge: 15
    xp: 13000
    stats: {ac: 17, max_hp: 97, str: 18, dex: 10, con: 17, int: 11, wis: 18, cha: 16, con_save: 8, int_save: 5, wis_save: 9, cha_save: 8, history: 5, religion: 5}
    hit_dice: 13d8+39
    speed: {walk: 20}
    senses: {darkvision: 60}
    languages: [the languages it knew in life, 生前所会的语言]
    immune: [necrotic, poison, nonmagical]
    vulnerable: [fire]
    never: [charmed, exhaustion, frightened, paralyzed, poisoned]
    traits:
      - magic_resistance
      - name: [Rejuvenation, 复生]
        note:
          - "While its heart is whole, it has a new body a day after it falls."
          - 只要心脏完好，被毁一天后即获得新躯体。
    actions:
      rotting_fist:
        name: [Rotting Fist, 腐烂之拳]
        attack: melee
        bonus: 9
        effects: [{damage: {bludgeoning: 3d6+4, necrotic: 6d6}}, {save: {stat: con_save, dc: 16}, gives: [mummy_rot]}]
        note:
          - "The cursed lose 3d6 maximum HP a day, and crumble to dust at 0."
          - 受诅咒者生命值上限每天降低 3d6，降至 0 即化为尘土。
      dreadful_glare:
        name: [Dreadful Glare, 恐怖怒视]
        reach: far
        magical: true
        effects:
          - {save: {stat: wis_save, dc: 16, once: true}, gives: [frightened], lasting: {until: own_end}}
          - {only: {failed_by: 5}, gives: [paralyzed], lasting: {until: own_end}}
    multiattack: [{dreadful_glare: 1, rotting_fist: 1}]
    legendary:
      - {name: [Rotting Fist, 腐烂之拳], does: rotting_fist}
      - {name: [Dreadful Glare, 恐怖怒视], does: dreadful_glare}
      - name: [Blinding Dust, 致盲沙尘]
        does:
          targets: area
          effects: [{save: {stat: con_save, dc: 16}, gives: [blinded], lasting: {until: target_end}}]
      - name: [Blasphemous Word, 渎神之语]
        points: 2
        does:
          targets: area
          effects:
            - only: {except_kinds: [undead]}
              save: {stat: con_save, dc: 16}
              gives: [stunned]
              lasting: {until: own_end}
      - name: [Channel Negative Energy, 引导负能量]
        points: 2
        does:
          reach: far
          targets: area
          effects: [{gives: [unhealing], lasting: {until: own_end}}]
          by_hand: ["It affects every creature within 60 feet, on both sides.", 影响 60 尺内敌我所有生物。]
      - name: [Whirlwind of Sand, 沙旋风]
        points: 2
        does:
          reach: self
          side: ally
          by_hand:
            - "Blows up to 60 feet as sand, which nothing can harm or hold, and forms again."
            - 化作无法被伤害或困住的沙尘移动至多 60 尺，再恢复原形。
    casting:
      - dc: 17
        bonus: 9
        level: 10
        slots: [4, 3, 3, 3, 2, 1]
        spells: [sacred_flame, thaumaturgy, command, guiding_bolt, shield_of_faith, hold_person, silence, spiritual_weapon, animate_dead, dispel_magic, divination, guardian_of_faith, contagion, insect_plague, harm]
  purple_worm:
    name: [Purple Worm, 紫虫]
    size: gargantuan
    kind: monstrosity
    challenge: 15
    xp: 13000
    stats: {ac: 18, max_hp: 247, str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4, con_save: 11, wis_save: 4}
    hit_dice: 15d20+90
    speed: {walk: 50, burrow: 30}
    senses: {blindsight: 30, tremorsense: 60}
    traits:
      - name: [Tunneler, 掘道者]
        note:
          - "Bores through rock at half its burrowing speed, leaving a 10-foot tunnel."
          - 能以一半掘穴速度钻穿岩石，留下 10 尺宽的隧道。
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 9
        effects:
          - {damage: {piercing: 3d8+9}}
          - {only: {largest: large}, save: {stat: dex_save, dc: 19}, gives: [swallowed, digested_6d6]}
        by_hand:
          - "If dealt 30 damage from inside in a turn, it passes a DC 21 Con save or spits them out prone."
          - 一回合内从体内受到 30 点伤害时，须通过 DC 21 体质豁免，否则吐出被吞者（倒地）。
      tail_stinger:
        name: [Tail Stinger, 尾针]
        attack: melee
        bonus: 9
        effects: [{damage: {piercing: 3d6+9}}, {save: {stat: con_save, dc: 19, halves: true}, damage: {poison: 12d6}}]
    multiattack: [{bite: 1, tail_stinger: 1}]
  adult_blue_dragon:
    name: [Adult Blue Dragon, 成年蓝龙]
    size: huge
    kind: dragon
    challenge: 16
    xp: 15000
    stats: {ac: 19, max_hp: 225, str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19, dex_save: 5, con_save: 11, wis_save: 7, cha_save: 9, perception: 12, stealth: 5}
    hit_dice: 18d12+108
    speed: {walk: 40, burrow: 30, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [lightning]
    traits: [legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 12, effects: [{damage: {piercing: 2d10+7, lightning: 1d10}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 12, effects: [{damage: {slashing: 2d6+7}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 12, reach: near, effects: [{damage: {bludgeoning: 2d8+7}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 17, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      lightning_breath:
        name: [Lightning Breath, 闪电吐息]
        reach: far
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 19, halves: true}, damage: {lightning: 12d10}}]
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          targets: area
          effects: [{save: {stat: dex_save, dc: 20}, damage: {bludgeoning: 2d6+7}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  adult_silver_dragon:
    name: [Adult Silver Dragon, 成年银龙]
    size: huge
    kind: dragon
    challenge: 16
    xp: 15000
    stats: {ac: 19, max_hp: 243, str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21, dex_save: 5, con_save: 12, wis_save: 6, cha_save: 10, arcana: 8, history: 8, perception: 11, stealth: 5}
    hit_dice: 18d12+126
    speed: {walk: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [cold]
    traits: [legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 13, effects: [{damage: {piercing: 2d10+8}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 13, effects: [{damage: {slashing: 2d6+8}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 13, reach: near, effects: [{damage: {bludgeoning: 2d8+8}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 18, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      cold_breath:
        name: [Cold Breath, 寒冷吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 20, halves: true}, damage: {cold: 13d8}}]
      paralyzing_breath:
        name: [Paralyzing Breath, 麻痹吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 20}, gives: [paralyzed], lasting: {rounds: 10, save_again: end}}]
      change_shape:
        name: [Change Shape, 改变形态]
        reach: self
        side: ally
        by_hand:
          - "Becomes a humanoid or beast of no higher challenge, or itself again. It keeps its HP and mind, and takes on the body's figures."
          - 变为挑战等级不高于自身的类人生物或野兽，或变回原形；保留生命值与心智，身体数据随新形态。
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          targets: area
          effects: [{save: {stat: dex_save, dc: 21}, damage: {bludgeoning: 2d6+8}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  iron_golem:
    name: [Iron Golem, 铁魔像]
    size: large
    kind: construct
    challenge: 16
    xp: 15000
    stats: {ac: 20, max_hp: 210, str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
    hit_dice: 20d10+100
    speed: {walk: 30}
    senses: {darkvision: 120}
    languages: [understands the languages of its creator but can't speak, 懂创造者的语言但不会说]
    immune: [fire, poison, psychic, not_adamantine]
    never: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [{name: [Fire Absorption, 火焰吸收], absorbs: [fire]}, immutable_form, magic_resistance, magic_weapons]
    actions:
      slam: {name: [Slam, 猛击], attack: melee, bonus: 13, magical: true, effects: [{damage: {bludgeoning: 3d8+7}}]}
      sword: {name: [Sword, 剑], attack: melee, bonus: 13, magical: true, effects: [{damage: {slashing: 3d10+7}}]}
      poison_breath:
        name: [Poison Breath, 毒气吐息]
        reach: near
        targets: area
        uses: {recharge: 6}
        effects: [{save: {stat: con_save, dc: 19, halves: true}, damage: {poison: 10d8}}]
    multiattack: [{slam: 2}, {sword: 2}, {slam: 1, sword: 1}]
  marilith:
    name: [Marilith, 六臂蛇魔]
    size: large
    kind: fiend
    challenge: 16
    xp: 15000
    stats: {ac: 18, max_hp: 189, str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20, str_save: 9, con_save: 10, wis_save: 8, cha_save: 10}
    hit_dice: 18d10+90
    speed: {walk: 40}
    senses: {truesight: 120}
    languages: ["Abyssal, telepathy 120 ft.", 深渊语，心灵感应120尺]
    immune: [poison]
    resistant: [cold, fire, lightning, nonmagical]
    never: [poisoned]
    traits:
      - magic_resistance
      - magic_weapons
      - name: [Reactive, 迅捷反应]
        by_hand: ["Has a reaction on every turn, not one a round.", 每个回合（而非每轮）都有一次反应。]
    actions:
      longsword:
        name: [Longsword, 长剑]
        attack: melee
        bonus: 9
        magical: true
        effects: [{damage: {slashing: 2d8+4}}]
      tail:
        name: [Tail, 尾击]
        attack: melee
        bonus: 9
        magical: true
        effects:
          - {damage: {bludgeoning: 2d10+4}}
          - {only: {largest: medium}, gives: [grappled, restrained], lasting: {escape: 19}}
        grips: 1
        sure_of_held: true
      teleport: {name: [Teleport, 传送], reach: self, side: ally, effects: [{moves: free}]}
      parry:
        name: [Parry, 格挡]
        cost: reaction
        reach: self
        side: ally
        when: hit_in_melee
        effects: [{gives: [parrying_5], lasting: {until: own_start, ends_on: [attacked]}}]
    multiattack: [{longsword: 6, tail: 1}]
  planetar:
    name: [Planetar, 行星神侍]
    size: large
    kind: celestial
    challenge: 16
    xp: 15000
    stats: {ac: 19, max_hp: 200, str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25, con_save: 12, wis_save: 11, cha_save: 12, perception: 11}
    hit_dice: 16d10+112
    speed: {walk: 40, fly: 120}
    senses: {truesight: 120}
    languages: ["all, telepathy 120 ft.", 所有语言，心灵感应120尺]
    resistant: [radiant, nonmagical]
    never: [charmed, exhaustion, frightened]
    traits: [angelic_weapons, divine_awareness, magic_resistance]
    actions:
      greatsword:
        name: [Greatsword, 巨剑]
        attack: melee
        bonus: 12
        magical: true
        effects: [{damage: {slashing: 4d6+7, radiant: 5d8}}]
      healing_touch:
        name: [Healing Touch, 治疗之触]
        side: ally
        uses: {times: 4, per: long}
        effects: [{heal: 6d8+3, removes: [poisoned, diseased, blinded, deafened]}]
        by_hand: [It lifts any curse too., 同时解除一切诅咒。]
    multiattack: [{greatsword: 2}]
    casting:
      - dc: 20
        bonus: 12
        at_will: [detect_evil_and_good, invisibility]
        daily: {blade_barrier: 3, dispel_evil_and_good: 3, flame_strike: 3, raise_dead: 3, commune: 1, control_weather: 1, insect_plague: 1}
  adult_gold_dragon:
    name: [Adult Gold Dragon, 成年金龙]
    size: huge
    kind: dragon
    challenge: 17
    xp: 18000
    stats: {ac: 19, max_hp: 256, str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24, dex_save: 8, con_save: 13, wis_save: 8, cha_save: 13, insight: 8, perception: 14, persuasion: 13, stealth: 8}
    hit_dice: 19d12+133
    speed: {walk: 40, fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [fire]
    traits: [amphibious, legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 14, effects: [{damage: {piercing: 2d10+8}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 14, effects: [{damage: {slashing: 2d6+8}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 14, reach: near, effects: [{damage: {bludgeoning: 2d8+8}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 21, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 21, halves: true}, damage: {fire: 12d10}}]
      weakening_breath:
        name: [Weakening Breath, 弱化吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: str_save, dc: 21}, gives: [sapped], lasting: {rounds: 10, save_again: end}}]
      change_shape:
        name: [Change Shape, 改变形态]
        reach: self
        side: ally
        by_hand:
          - "Becomes a humanoid or beast of no higher challenge, or itself again. It keeps its HP and mind, and takes on the body's figures."
          - 变为挑战等级不高于自身的类人生物或野兽，或变回原形；保留生命值与心智，身体数据随新形态。
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          targets: area
          effects: [{save: {stat: dex_save, dc: 22}, damage: {bludgeoning: 2d6+8}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  adult_red_dragon:
    name: [Adult Red Dragon, 成年红龙]
    size: huge
    kind: dragon
    challenge: 17
    xp: 18000
    stats: {ac: 19, max_hp: 256, str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21, dex_save: 6, con_save: 13, wis_save: 7, cha_save: 11, perception: 13, stealth: 6}
    hit_dice: 19d12+133
    speed: {walk: 40, climb: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [fire]
    traits: [legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 14, effects: [{damage: {piercing: 2d10+8, fire: 2d6}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 14, effects: [{damage: {slashing: 2d6+8}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 14, reach: near, effects: [{damage: {bludgeoning: 2d8+8}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 19, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: far
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 21, halves: true}, damage: {fire: 18d6}}]
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          targets: area
          effects: [{save: {stat: dex_save, dc: 22}, damage: {bludgeoning: 2d6+8}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  androsphinx:
    name: [Androsphinx, 雄性斯芬克斯]
    size: large
    kind: monstrosity
    challenge: 17
    xp: 18000
    stats: {ac: 17, max_hp: 199, str: 22, dex: 10, con: 20, int: 16, wis: 18, cha: 23, dex_save: 6, con_save: 11, int_save: 9, wis_save: 10, arcana: 9, perception: 10, religion: 15}
    hit_dice: 19d10+95
    speed: {walk: 40, fly: 60}
    senses: {truesight: 120}
    languages: ["Common, Sphinx", 通用语，斯芬克斯语]
    immune: [psychic, nonmagical]
    never: [charmed, frightened]
    traits: [inscrutable, magic_weapons]
    actions:
      claw: {name: [Claw, 爪击], attack: melee, bonus: 12, magical: true, effects: [{damage: {slashing: 2d10+6}}]}
      first_roar:
        name: [First Roar, 第一声咆哮]
        reach: far
        targets: area
        magical: true
        uses: {per: long}
        effects: [{save: {stat: wis_save, dc: 18}, gives: [frightened], lasting: {rounds: 10, save_again: end}}]
        by_hand: [Its three roars of the day come in order., 每天的三声咆哮须依次使用。]
      second_roar:
        name: [Second Roar, 第二声咆哮]
        reach: far
        targets: area
        magical: true
        uses: {per: long}
        effects:
          - save: {stat: wis_save, dc: 18}
            gives: [deafened, frightened, paralyzed]
            lasting: {rounds: 10, save_again: end}
        by_hand: [Its three roars of the day come in order., 每天的三声咆哮须依次使用。]
      third_roar:
        name: [Third Roar, 第三声咆哮]
        reach: far
        targets: area
        magical: true
        uses: {per: long}
        effects: [{save: {stat: con_save, dc: 18, halves: true}, damage: {thunder: 8d10}, gives: [prone]}]
        by_hand: [Its three roars of the day come in order., 每天的三声咆哮须依次使用。]
    multiattack: [{claw: 2}]
    legendary:
      - {name: [Claw Attack, 爪击], does: claw}
      - {name: [Teleport, 传送], points: 2, does: {reach: self, side: ally, effects: [{moves: free}]}}
      - name: [Cast a Spell, 施法]
        points: 3
        does:
          reach: self
          side: ally
          by_hand: ["Casts one of its spells, spending the slot.", 消耗法术位施展一个法术。]
    casting:
      - dc: 18
        bonus: 10
        level: 12
        slots: [4, 3, 3, 3, 2, 1]
        spells: [sacred_flame, spare_the_dying, thaumaturgy, command, detect_evil_and_good, detect_magic, lesser_restoration, zone_of_truth, dispel_magic, tongues, banishment, freedom_of_movement, flame_strike, greater_restoration, heroes_feast]
  dragon_turtle:
    name: [Dragon Turtle, 龙龟]
    size: gargantuan
    kind: dragon
    challenge: 17
    xp: 18000
    stats: {ac: 20, max_hp: 341, str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12, dex_save: 6, con_save: 11, wis_save: 7}
    hit_dice: 22d20+110
    speed: {walk: 20, swim: 40}
    senses: {darkvision: 120}
    languages: ["Aquan, Draconic", 水族语，龙语]
    resistant: [fire]
    traits: [amphibious]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 13, reach: near, effects: [{damage: {piercing: 3d12+7}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 13, effects: [{damage: {slashing: 2d8+7}}]}
      tail:
        name: [Tail, 尾击]
        attack: melee
        bonus: 13
        reach: near
        effects: [{damage: {bludgeoning: 3d12+7}}, {save: {stat: str_save, dc: 20}, gives: [prone], moves: away}]
      steam_breath:
        name: [Steam Breath, 蒸汽吐息]
        reach: far
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: con_save, dc: 18, halves: true}, damage: {fire: 15d6}}]
        by_hand: [Being under water is no protection., 身在水下也不能减轻伤害。]
    multiattack: [{bite: 1, claw: 2}, {bite: 1, tail: 1}]
  balor:
    name: [Balor, 巴洛炎魔]
    size: huge
    kind: fiend
    challenge: 19
    xp: 22000
    stats: {ac: 19, max_hp: 262, str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22, str_save: 14, con_save: 12, wis_save: 9, cha_save: 12}
    hit_dice: 21d12+126
    speed: {walk: 40, fly: 80}
    senses: {truesight: 120}
    languages: ["Abyssal, telepathy 120 ft.", 深渊语，心灵感应120尺]
    immune: [fire, poison]
    resistant: [cold, lightning, nonmagical]
    never: [poisoned]
    traits:
      - name: [Death Throes, 焚身爆]
        triggers:
          death:
            targets: area
            reach: near
            effects: [{save: {stat: dex_save, dc: 20, halves: true}, damage: {fire: 20d6}}]
      - name: [Fire Aura, 火焰灵光]
        triggers:
          struck: {effects: [{damage: {fire: 3d6}}]}
          own_start: {targets: area, effects: [{damage: {fire: 3d6}}]}
      - magic_resistance
      - magic_weapons
    actions:
      longsword:
        name: [Longsword, 长剑]
        attack: melee
        bonus: 14
        magical: true
        effects: [{damage: {slashing: 3d8+8, lightning: 3d8}}]
        by_hand: [A critical hit rolls the dice three times over., 重击时伤害骰掷三倍。]
      whip:
        name: [Whip, 鞭]
        attack: melee
        bonus: 14
        reach: near
        magical: true
        effects: [{damage: {slashing: 2d6+8, fire: 3d6}}, {save: {stat: str_save, dc: 20}, moves: closer}]
      teleport: {name: [Teleport, 传送], reach: self, side: ally, effects: [{moves: free}]}
    multiattack: [{longsword: 1, whip: 1}]
  ancient_brass_dragon:
    name: [Ancient Brass Dragon, 远古黄铜龙]
    size: gargantuan
    kind: dragon
    challenge: 20
    xp: 25000
    stats: {ac: 20, max_hp: 297, str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 19, dex_save: 6, con_save: 13, wis_save: 8, cha_save: 10, history: 9, perception: 14, persuasion: 10, stealth: 6}
    hit_dice: 17d20+119
    speed: {walk: 40, burrow: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [fire]
    traits: [legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 14, reach: near, effects: [{damage: {piercing: 2d10+8}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 14, effects: [{damage: {slashing: 2d6+8}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 14, reach: near, effects: [{damage: {bludgeoning: 2d8+8}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 18, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 21, halves: true}, damage: {fire: 16d6}}]
      sleep_breath:
        name: [Sleep Breath, 睡眠吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects:
          - {save: {stat: con_save, dc: 21}, gives: [unconscious], lasting: {rounds: 100, ends_on: [hurt, woken]}}
      change_shape:
        name: [Change Shape, 改变形态]
        reach: self
        side: ally
        by_hand:
          - "Becomes a humanoid or beast of no higher challenge, or itself again. It keeps its HP and mind, and takes on the body's figures."
          - 变为挑战等级不高于自身的类人生物或野兽，或变回原形；保留生命值与心智，身体数据随新形态。
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          reach: near
          targets: area
          effects: [{save: {stat: dex_save, dc: 22}, damage: {bludgeoning: 2d6+8}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  ancient_white_dragon:
    name: [Ancient White Dragon, 远古白龙]
    size: gargantuan
    kind: dragon
    challenge: 20
    xp: 25000
    stats: {ac: 20, max_hp: 333, str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 14, dex_save: 6, con_save: 14, wis_save: 7, cha_save: 8, perception: 13, stealth: 6}
    hit_dice: 18d20+144
    speed: {walk: 40, burrow: 40, fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [cold]
    traits: [ice_walk, legendary_resistance]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 14
        reach: near
        effects: [{damage: {piercing: 2d10+8, cold: 2d8}}]
      claw: {name: [Claw, 爪击], attack: melee, bonus: 14, effects: [{damage: {slashing: 2d6+8}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 14, reach: near, effects: [{damage: {bludgeoning: 2d8+8}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 16, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      cold_breath:
        name: [Cold Breath, 寒冷吐息]
        reach: far
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: con_save, dc: 22, halves: true}, damage: {cold: 16d8}}]
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          reach: near
          targets: area
          effects: [{save: {stat: dex_save, dc: 22}, damage: {bludgeoning: 2d6+8}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  pit_fiend:
    name: [Pit Fiend, 深狱炼魔]
    size: large
    kind: fiend
    challenge: 20
    xp: 25000
    stats: {ac: 19, max_hp: 300, str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24, dex_save: 8, con_save: 13, wis_save: 10}
    hit_dice: 24d10+168
    speed: {walk: 30, fly: 60}
    senses: {truesight: 120}
    languages: ["Infernal, telepathy 120 ft.", 炼狱语，心灵感应120尺]
    immune: [fire, poison]
    resistant: [cold, unsilvered]
    never: [poisoned]
    traits:
      - name: [Fear Aura, 恐惧灵光]
        triggers:
          foe_start:
            reach: near
            effects: [{save: {stat: wis_save, dc: 21, once: true}, gives: [frightened], lasting: {until: target_start}}]
      - magic_resistance
      - magic_weapons
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 14
        magical: true
        effects:
          - {damage: {piercing: 4d6+8}}
          - {save: {stat: con_save, dc: 21}, gives: [poisoned, hell_venom], lasting: {save_again: end}}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 14, magical: true, effects: [{damage: {slashing: 2d8+8}}]}
      mace:
        name: [Mace, 硬头锤]
        attack: melee
        bonus: 14
        magical: true
        effects: [{damage: {bludgeoning: 2d6+8, fire: 6d6}}]
      tail: {name: [Tail, 尾击], attack: melee, bonus: 14, magical: true, effects: [{damage: {bludgeoning: 3d10+8}}]}
    multiattack: [{bite: 1, claw: 1, mace: 1, tail: 1}]
    casting: [{dc: 21, bonus: 13, at_will: [detect_magic, fireball], daily: {hold_monster: 3, wall_of_fire: 3}}]
  ancient_black_dragon:
    name: [Ancient Black Dragon, 远古黑龙]
    size: gargantuan
    kind: dragon
    challenge: 21
    xp: 33000
    stats: {ac: 22, max_hp: 367, str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 19, dex_save: 9, con_save: 14, wis_save: 9, cha_save: 11, perception: 16, stealth: 9}
    hit_dice: 21d20+147
    speed: {walk: 40, fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [acid]
    traits: [amphibious, legendary_resistance]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 15
        reach: near
        effects: [{damage: {piercing: 2d10+8, acid: 2d8}}]
      claw: {name: [Claw, 爪击], attack: melee, bonus: 15, effects: [{damage: {slashing: 2d6+8}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 15, reach: near, effects: [{damage: {bludgeoning: 2d8+8}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 19, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      acid_breath:
        name: [Acid Breath, 强酸吐息]
        reach: far
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 22, halves: true}, damage: {acid: 15d8}}]
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          reach: near
          targets: area
          effects: [{save: {stat: dex_save, dc: 23}, damage: {bludgeoning: 2d6+8}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  ancient_copper_dragon:
    name: [Ancient Copper Dragon, 远古赤铜龙]
    size: gargantuan
    kind: dragon
    challenge: 21
    xp: 33000
    stats: {ac: 21, max_hp: 350, str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19, dex_save: 8, con_save: 14, wis_save: 10, cha_save: 11, deception: 11, perception: 17, stealth: 8}
    hit_dice: 20d20+140
    speed: {walk: 40, climb: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [acid]
    traits: [legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 15, reach: near, effects: [{damage: {piercing: 2d10+8}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 15, effects: [{damage: {slashing: 2d6+8}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 15, reach: near, effects: [{damage: {bludgeoning: 2d8+8}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 19, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      acid_breath:
        name: [Acid Breath, 强酸吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 22, halves: true}, damage: {acid: 14d8}}]
      slowing_breath:
        name: [Slowing Breath, 缓速吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 22}, gives: [sluggish], lasting: {rounds: 10, save_again: end}}]
      change_shape:
        name: [Change Shape, 改变形态]
        reach: self
        side: ally
        by_hand:
          - "Becomes a humanoid or beast of no higher challenge, or itself again. It keeps its HP and mind, and takes on the body's figures."
          - 变为挑战等级不高于自身的类人生物或野兽，或变回原形；保留生命值与心智，身体数据随新形态。
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          reach: near
          targets: area
          effects: [{save: {stat: dex_save, dc: 23}, damage: {bludgeoning: 2d6+8}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  lich:
    name: [Lich, 巫妖]
    size: medium
    kind: undead
    challenge: 21
    xp: 33000
    stats: {ac: 17, max_hp: 135, str: 11, dex: 16, con: 16, int: 20, wis: 14, cha: 16, con_save: 10, int_save: 12, wis_save: 9, arcana: 18, history: 12, insight: 9, perception: 9}
    hit_dice: 18d8+54
    speed: {walk: 30}
    senses: {truesight: 120}
    languages: [Common plus up to five other languages, 通用语及至多五种其他语言]
    immune: [poison, nonmagical]
    resistant: [cold, lightning, necrotic]
    never: [charmed, exhaustion, frightened, paralyzed, poisoned]
    traits:
      - legendary_resistance
      - name: [Rejuvenation, 复生]
        note:
          - "While its phylactery is whole, it has a new body 1d10 days after it falls."
          - 只要命匣完好，被毁 1d10 天后即获得新躯体。
      - name: [Turn Resistance, 驱散抗性]
        by_hand: [Advantage on saves against being turned., 对抗驱散的豁免具有优势。]
    actions:
      paralyzing_touch:
        name: [Paralyzing Touch, 麻痹之触]
        attack: melee
        bonus: 12
        magical: true
        effects:
          - {damage: {cold: 3d6}}
          - {save: {stat: con_save, dc: 18}, gives: [paralyzed], lasting: {rounds: 10, save_again: end}}
    legendary:
      - {name: [Cantrip, 戏法], does: {reach: self, side: ally, by_hand: [Casts one of its cantrips., 施展一个戏法。]}}
      - {name: [Paralyzing Touch, 麻痹之触], points: 2, does: paralyzing_touch}
      - name: [Frightening Gaze, 恐惧凝视]
        points: 2
        does:
          magical: true
          effects:
            - {save: {stat: wis_save, dc: 18, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      - name: [Disrupt Life, 扰乱生命]
        points: 3
        does:
          reach: near
          targets: area
          magical: true
          effects:
            - {only: {except_kinds: [undead]}, save: {stat: con_save, dc: 18, halves: true}, damage: {necrotic: 6d6}}
    casting:
      - dc: 20
        bonus: 12
        level: 18
        slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
        spells: [mage_hand, prestidigitation, ray_of_frost, detect_magic, magic_missile, shield, thunderwave, acid_arrow, detect_thoughts, invisibility, mirror_image, animate_dead, counterspell, dispel_magic, fireball, blight, dimension_door, cloudkill, scrying, disintegrate, globe_of_invulnerability, finger_of_death, plane_shift, dominate_monster, power_word_stun, power_word_kill]
  solar:
    name: [Solar, 炽天神侍]
    size: large
    kind: celestial
    challenge: 21
    xp: 33000
    stats: {ac: 21, max_hp: 243, str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30, int_save: 14, wis_save: 14, cha_save: 17, perception: 14}
    hit_dice: 18d10+144
    speed: {walk: 50, fly: 150}
    senses: {truesight: 120}
    languages: ["all, telepathy 120 ft.", 所有语言，心灵感应120尺]
    immune: [necrotic, poison]
    resistant: [radiant, nonmagical]
    never: [charmed, exhaustion, frightened, poisoned]
    traits: [angelic_weapons, divine_awareness, magic_resistance]
    actions:
      greatsword:
        name: [Greatsword, 巨剑]
        attack: melee
        bonus: 15
        magical: true
        effects: [{damage: {slashing: 4d6+8, radiant: 6d8}}]
      slaying_longbow:
        name: [Slaying Longbow, 弑杀长弓]
        attack: ranged
        bonus: 13
        reach: far
        magical: true
        effects:
          - {damage: {piercing: 2d8+6, radiant: 6d8}}
          - {only: {most_hp: 100}, save: {stat: con_save, dc: 15}, life: kills}
      flying_sword:
        name: [Flying Sword, 飞剑]
        reach: self
        side: ally
        by_hand:
          - "Its greatsword hovers free; a bonus action sends it 50 feet to attack once, or calls it back."
          - 巨剑离手悬浮；可用附赠动作令其飞行 50 尺并攻击一次，或将其召回。
      healing_touch:
        name: [Healing Touch, 治疗之触]
        side: ally
        uses: {times: 4, per: long}
        effects: [{heal: 8d8+4, removes: [poisoned, diseased, blinded, deafened]}]
        by_hand: [It lifts any curse too., 同时解除一切诅咒。]
    multiattack: [{greatsword: 2}]
    legendary:
      - {name: [Teleport, 传送], does: {reach: self, side: ally, effects: [{moves: free}]}}
      - name: [Searing Burst, 灼热爆发]
        points: 2
        does:
          targets: area
          magical: true
          effects: [{save: {stat: dex_save, dc: 23, halves: true}, damage: {fire: 4d6, radiant: 4d6}}]
      - name: [Blinding Gaze, 致盲凝视]
        points: 3
        does: {reach: near, magical: true, effects: [{save: {stat: con_save, dc: 15}, gives: [blinded]}]}
    casting:
      - dc: 25
        bonus: 17
        at_will: [detect_evil_and_good, invisibility]
        daily: {blade_barrier: 3, dispel_evil_and_good: 3, resurrection: 3, commune: 1, control_weather: 1}
  ancient_bronze_dragon:
    name: [Ancient Bronze Dragon, 远古青铜龙]
    size: gargantuan
    kind: dragon
    challenge: 22
    xp: 41000
    stats: {ac: 22, max_hp: 444, str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21, dex_save: 7, con_save: 15, wis_save: 10, cha_save: 12, insight: 10, perception: 17, stealth: 7}
    hit_dice: 24d20+192
    speed: {walk: 40, fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [lightning]
    traits: [amphibious, legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 16, reach: near, effects: [{damage: {piercing: 2d10+9}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 16, effects: [{damage: {slashing: 2d6+9}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 16, reach: near, effects: [{damage: {bludgeoning: 2d8+9}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 20, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      lightning_breath:
        name: [Lightning Breath, 闪电吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 23, halves: true}, damage: {lightning: 16d10}}]
      repulsion_breath:
        name: [Repulsion Breath, 斥力吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: str_save, dc: 23}, moves: away}]
      change_shape:
        name: [Change Shape, 改变形态]
        reach: self
        side: ally
        by_hand:
          - "Becomes a humanoid or beast of no higher challenge, or itself again. It keeps its HP and mind, and takes on the body's figures."
          - 变为挑战等级不高于自身的类人生物或野兽，或变回原形；保留生命值与心智，身体数据随新形态。
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          reach: near
          targets: area
          effects: [{save: {stat: dex_save, dc: 24}, damage: {bludgeoning: 2d6+9}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  ancient_green_dragon:
    name: [Ancient Green Dragon, 远古绿龙]
    size: gargantuan
    kind: dragon
    challenge: 22
    xp: 41000
    stats: {ac: 21, max_hp: 385, str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19, dex_save: 8, con_save: 14, wis_save: 10, cha_save: 11, deception: 11, insight: 10, perception: 17, persuasion: 11, stealth: 8}
    hit_dice: 22d20+154
    speed: {walk: 40, fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [poison]
    never: [poisoned]
    traits: [amphibious, legendary_resistance]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 15
        reach: near
        effects: [{damage: {piercing: 2d10+8, poison: 3d6}}]
      claw: {name: [Claw, 爪击], attack: melee, bonus: 15, effects: [{damage: {slashing: 4d6+8}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 15, reach: near, effects: [{damage: {bludgeoning: 2d8+8}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 19, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      poison_breath:
        name: [Poison Breath, 毒气吐息]
        reach: far
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: con_save, dc: 22, halves: true}, damage: {poison: 22d6}}]
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          reach: near
          targets: area
          effects: [{save: {stat: dex_save, dc: 23}, damage: {bludgeoning: 2d6+8}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  ancient_blue_dragon:
    name: [Ancient Blue Dragon, 远古蓝龙]
    size: gargantuan
    kind: dragon
    challenge: 23
    xp: 50000
    stats: {ac: 22, max_hp: 481, str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21, dex_save: 7, con_save: 15, wis_save: 10, cha_save: 12, perception: 17, stealth: 7}
    hit_dice: 26d20+208
    speed: {walk: 40, burrow: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [lightning]
    traits: [legendary_resistance]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 16
        reach: near
        effects: [{damage: {piercing: 2d10+9, lightning: 2d10}}]
      claw: {name: [Claw, 爪击], attack: melee, bonus: 16, effects: [{damage: {slashing: 2d6+9}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 16, reach: near, effects: [{damage: {bludgeoning: 2d8+9}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 20, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      lightning_breath:
        name: [Lightning Breath, 闪电吐息]
        reach: far
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 23, halves: true}, damage: {lightning: 16d10}}]
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          reach: near
          targets: area
          effects: [{save: {stat: dex_save, dc: 24}, damage: {bludgeoning: 2d6+9}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  ancient_silver_dragon:
    name: [Ancient Silver Dragon, 远古银龙]
    size: gargantuan
    kind: dragon
    challenge: 23
    xp: 50000
    stats: {ac: 22, max_hp: 487, str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23, dex_save: 7, con_save: 16, wis_save: 9, cha_save: 13, arcana: 11, history: 11, perception: 16, stealth: 7}
    hit_dice: 25d20+225
    speed: {walk: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [cold]
    traits: [legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 17, reach: near, effects: [{damage: {piercing: 2d10+10}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 17, effects: [{damage: {slashing: 2d6+10}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 17, reach: near, effects: [{damage: {bludgeoning: 2d8+10}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 21, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      cold_breath:
        name: [Cold Breath, 寒冷吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 24, halves: true}, damage: {cold: 15d8}}]
      paralyzing_breath:
        name: [Paralyzing Breath, 麻痹吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 24}, gives: [paralyzed], lasting: {rounds: 10, save_again: end}}]
      change_shape:
        name: [Change Shape, 改变形态]
        reach: self
        side: ally
        by_hand:
          - "Becomes a humanoid or beast of no higher challenge, or itself again. It keeps its HP and mind, and takes on the body's figures."
          - 变为挑战等级不高于自身的类人生物或野兽，或变回原形；保留生命值与心智，身体数据随新形态。
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          reach: near
          targets: area
          effects: [{save: {stat: dex_save, dc: 25}, damage: {bludgeoning: 2d6+10}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  kraken:
    name: [Kraken, 克拉肯]
    size: gargantuan
    kind: monstrosity
    challenge: 23
    xp: 50000
    stats: {ac: 18, max_hp: 472, str: 30, dex: 11, con: 25, int: 22, wis: 18, cha: 20, str_save: 17, dex_save: 7, con_save: 14, int_save: 13, wis_save: 11}
    hit_dice: 27d20+189
    speed: {walk: 20, swim: 60}
    senses: {truesight: 120}
    immune: [lightning, nonmagical]
    never: [frightened, paralyzed]
    traits:
      - amphibious
      - name: [Freedom of Movement, 行动自如]
        by_hand:
          - "No ground or magic slows or restrains it, and 5 feet of movement frees it from any ordinary hold."
          - 不受困难地形影响，魔法不能使它减速或束缚；花 5 尺移动力即可挣脱非魔法的束缚或擒抱。
      - siege_monster
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 17
        effects:
          - {damage: {piercing: 3d8+10}}
          - only: {largest: large, with_condition: grappled}
            gives: [swallowed, digested_12d6]
            removes: [grappled, restrained]
        by_hand:
          - "If dealt 50 damage from inside in a turn, it passes a DC 25 Con save or spits them out prone."
          - 一回合内从体内受到 50 点伤害时，须通过 DC 25 体质豁免，否则吐出被吞者（倒地）。
      tentacle:
        name: [Tentacle, 触手]
        attack: melee
        bonus: 17
        reach: near
        effects: [{damage: {bludgeoning: 3d6+10}}, {gives: [grappled, restrained], lasting: {escape: 18}}]
        grips: 10
      fling:
        name: [Fling, 抛掷]
        reach: near
        effects:
          - only: {largest: large, with_condition: grappled}
            gives: [prone]
            removes: [grappled, restrained]
            moves: away
        by_hand:
          - "They fly up to 60 feet, and take 1d6 per 10 feet on hitting something solid. Anyone they are thrown at passes a DC 18 Dex save or takes the same and falls."
          - 目标被抛出至多 60 尺，撞上硬物每 10 尺受 1d6 伤害；被砸向的生物须通过 DC 18 敏捷豁免，否则受同样伤害并倒地。
      lightning_storm:
        name: [Lightning Storm, 闪电风暴]
        reach: far
        times: 3
        magical: true
        effects: [{save: {stat: dex_save, dc: 23, halves: true}, damage: {lightning: 4d10}}]
    multiattack: [{tentacle: 3}, {tentacle: 2, fling: 1}, {tentacle: 1, fling: 2}, {fling: 3}]
    legendary:
      - {name: [Tentacle, 触手], does: tentacle}
      - {name: [Fling, 抛掷], does: fling}
      - {name: [Lightning Storm, 闪电风暴], points: 2, does: lightning_storm}
      - name: [Ink Cloud, 墨云]
        points: 3
        does:
          reach: far
          targets: area
          by_hand:
            - "Under water, ink blinds others for 60 feet until its next turn ends. Ending a turn in it deals 3d10 poison, halved by a DC 23 Con save."
            - 在水下，墨云遮蔽 60 尺内他人的视线直到它下回合结束；在其中结束回合者受 3d10 毒素伤害，DC 23 体质豁免成功减半。
  ancient_gold_dragon:
    name: [Ancient Gold Dragon, 远古金龙]
    size: gargantuan
    kind: dragon
    challenge: 24
    xp: 62000
    stats: {ac: 22, max_hp: 546, str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28, dex_save: 9, con_save: 16, wis_save: 10, cha_save: 16, insight: 10, perception: 17, persuasion: 16, stealth: 9}
    hit_dice: 28d20+252
    speed: {walk: 40, fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [fire]
    traits: [amphibious, legendary_resistance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 17, reach: near, effects: [{damage: {piercing: 2d10+10}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 17, effects: [{damage: {slashing: 2d6+10}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 17, reach: near, effects: [{damage: {bludgeoning: 2d8+10}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 24, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 24, halves: true}, damage: {fire: 13d10}}]
      weakening_breath:
        name: [Weakening Breath, 弱化吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: str_save, dc: 24}, gives: [sapped], lasting: {rounds: 10, save_again: end}}]
      change_shape:
        name: [Change Shape, 改变形态]
        reach: self
        side: ally
        by_hand:
          - "Becomes a humanoid or beast of no higher challenge, or itself again. It keeps its HP and mind, and takes on the body's figures."
          - 变为挑战等级不高于自身的类人生物或野兽，或变回原形；保留生命值与心智，身体数据随新形态。
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          reach: near
          targets: area
          effects: [{save: {stat: dex_save, dc: 25}, damage: {bludgeoning: 2d6+10}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  ancient_red_dragon:
    name: [Ancient Red Dragon, 远古红龙]
    size: gargantuan
    kind: dragon
    challenge: 24
    xp: 62000
    stats: {ac: 22, max_hp: 546, str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23, dex_save: 7, con_save: 16, wis_save: 9, cha_save: 13, perception: 16, stealth: 7}
    hit_dice: 28d20+252
    speed: {walk: 40, climb: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [fire]
    traits: [legendary_resistance]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 17
        reach: near
        effects: [{damage: {piercing: 2d10+10, fire: 4d6}}]
      claw: {name: [Claw, 爪击], attack: melee, bonus: 17, effects: [{damage: {slashing: 2d6+10}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 17, reach: near, effects: [{damage: {bludgeoning: 2d8+10}}]}
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 21, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: far
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 24, halves: true}, damage: {fire: 26d6}}]
    multiattack: [{frightful_presence: 1, bite: 1, claw: 2}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Attack, 尾击], does: tail}
      - name: [Wing Attack, 翼击]
        points: 2
        does:
          reach: near
          targets: area
          effects: [{save: {stat: dex_save, dc: 25}, damage: {bludgeoning: 2d6+10}, gives: [prone]}]
          by_hand: [It may then fly half its speed., 随后可飞行一半速度。]
  tarrasque:
    name: [Tarrasque, 泰拉斯奎]
    size: gargantuan
    kind: monstrosity
    challenge: 30
    xp: 155000
    stats: {ac: 25, max_hp: 676, str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11, int_save: 5, wis_save: 9, cha_save: 9}
    hit_dice: 33d20+330
    speed: {walk: 40}
    senses: {blindsight: 120}
    immune: [fire, poison, nonmagical]
    never: [charmed, frightened, paralyzed, poisoned]
    traits:
      - legendary_resistance
      - magic_resistance
      - name: [Reflective Carapace, 反射甲壳]
        stops: [magic_missile]
        by_hand:
          - "Magic Missile, lines and ranged spell attacks do nothing to it; on a 6 on a d6 they strike the caster."
          - 魔法飞弹、线状法术与远程法术攻击对它无效；掷 d6 得 6 则反弹给施法者。
      - siege_monster
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 19
        effects: [{damage: {piercing: 4d12+10}}, {gives: [grappled, restrained], lasting: {escape: 20}}]
        grips: 1
      claw: {name: [Claw, 爪击], attack: melee, bonus: 19, reach: near, effects: [{damage: {slashing: 4d8+10}}]}
      horns: {name: [Horns, 角击], attack: melee, bonus: 19, effects: [{damage: {piercing: 4d10+10}}]}
      tail:
        name: [Tail, 尾击]
        attack: melee
        bonus: 19
        reach: near
        effects: [{damage: {bludgeoning: 4d6+10}}, {save: {stat: str_save, dc: 20}, gives: [prone]}]
      frightful_presence:
        name: [Frightful Presence, 骇人威仪]
        reach: far
        targets: area
        effects:
          - {save: {stat: wis_save, dc: 17, once: true}, gives: [frightened], lasting: {rounds: 10, save_again: end}}
      swallow:
        name: [Swallow, 吞咽]
        attack: melee
        bonus: 19
        effects:
          - only: {largest: large, with_condition: grappled}
            damage: {piercing: 4d12+10}
            gives: [swallowed, digested_16d6]
            removes: [grappled, restrained]
        by_hand:
          - "If dealt 60 damage from inside in a turn, it passes a DC 20 Con save or spits them out prone."
          - 一回合内从体内受到 60 点伤害时，须通过 DC 20 体质豁免，否则吐出被吞者（倒地）。
    multiattack:
      - {frightful_presence: 1, bite: 1, claw: 2, horns: 1, tail: 1}
      - {frightful_presence: 1, swallow: 1, claw: 2, horns: 1, tail: 1}
    legendary:
      - {name: [Claw, 爪击], does: claw}
      - {name: [Tail, 尾击], does: tail}
      - {name: [Move, 移动], does: {reach: self, side: ally, by_hand: [Moves half its speed., 移动一半速度。]}}
      - {name: [Bite, 啃咬], points: 2, does: bite}
      - {name: [Swallow, 吞咽], points: 2, does: swallow}
