# Creatures of challenge 6 to 12. For the source of the figures, see words.yaml.
creatures:
  chimera:
    name: [Chimera, 奇美拉]
    size: large
    kind: monstrosity
    challenge: 6
    xp: 2300
    stats: {ac: 14, max_hp: 114, str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10, perception: 8}
    hit_dice: 12d10+48
    speed: {walk: 30, fly: 60}
    senses: {darkvision: 60}
    languages: [understands Draconic but can't speak, 懂龙语但不会说]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 7, effects: [{damage: {piercing: 2d6+4}}]}
      horns: {name: [Horns, 角击], attack: melee, bonus: 7, effects: [{damage: {bludgeoning: 1d12+4}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d6+4}}]}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 15, halves: true}, damage: {fire: 7d8}}]
    multiattack: [{bite: 1, horns: 1, claws: 1}, {fire_breath: 1, horns: 1, claws: 1}, {bite: 1, fire_breath: 1, claws: 1}]
  drider:
    name: [Drider, 蛛化精灵]
    size: large
    kind: monstrosity
    challenge: 6
    xp: 2300
    stats: {ac: 19, max_hp: 123, str: 16, dex: 16, con: 18, int: 13, wis: 14, cha: 12, perception: 5, stealth: 9}
    hit_dice: 13d10+52
    speed: {walk: 30, climb: 30}
    senses: {darkvision: 120}
    languages: ["Elvish, Undercommon", 精灵语，地底通用语]
    traits: [fey_ancestry, spider_climb, sunlight_sensitivity, web_walker]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 6, effects: [{damage: {piercing: 1d4, poison: 2d8}}]}
      longsword: {name: [Longsword, 长剑], attack: melee, bonus: 6, effects: [{damage: {slashing: 1d8+3}}]}
      longsword_two_handed:
        name: [Longsword (two-handed), 长剑（双手）]
        attack: melee
        bonus: 6
        effects: [{damage: {slashing: 1d10+3}}]
      longbow:
        name: [Longbow, 长弓]
        attack: ranged
        bonus: 6
        reach: far
        effects: [{damage: {piercing: 1d8+3, poison: 1d8}}]
    multiattack:
      - {longsword: 3}
      - {longbow: 3}
      - {longsword: 2, bite: 1}
      - {longbow: 2, bite: 1}
      - {longsword_two_handed: 3}
      - {longsword_two_handed: 2, bite: 1}
    casting: [{dc: 13, bonus: 5, at_will: [dancing_lights], daily: {darkness: 1, faerie_fire: 1}}]
  invisible_stalker:
    name: [Invisible Stalker, 隐形追猎者]
    size: medium
    kind: elemental
    challenge: 6
    xp: 2300
    stats: {ac: 14, max_hp: 104, str: 16, dex: 19, con: 14, int: 10, wis: 15, cha: 11, perception: 8, stealth: 10}
    hit_dice: 16d8+32
    speed: {walk: 50, hover: 50}
    senses: {darkvision: 60}
    languages: ["Auran, understands Common but doesn't speak it", 气族语，懂通用语但不会说]
    immune: [poison]
    resistant: [nonmagical]
    never: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits:
      - {name: [Invisibility, 隐形], includes: [invisible]}
      - name: [Faultless Tracker, 精准追踪]
        note:
          - "Always knows where its quarry and its summoner are, on the same plane."
          - 总能知道同一位面上猎物与召唤者的位置。
    actions: {slam: {name: [Slam, 猛击], attack: melee, bonus: 6, effects: [{damage: {bludgeoning: 2d6+3}}]}}
    multiattack: [{slam: 2}]
  mage:
    name: [Mage, 魔法师]
    size: medium
    kind: humanoid
    challenge: 6
    xp: 2300
    stats: {ac: 12, max_hp: 40, str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11, int_save: 6, wis_save: 4, arcana: 6, history: 6}
    hit_dice: 9d8
    speed: {walk: 30}
    languages: [any four languages, 任意四种语言]
    actions:
      dagger: {name: [Dagger, 匕首], attack: either, bonus: 5, reach: near, effects: [{damage: {piercing: 1d4+2}}]}
    casting:
      - dc: 14
        bonus: 6
        level: 9
        slots: [4, 3, 3, 3, 1]
        spells: [fire_bolt, light, mage_hand, prestidigitation, detect_magic, mage_armor, magic_missile, shield, misty_step, suggestion, counterspell, fireball, fly, greater_invisibility, ice_storm, cone_of_cold]
  mammoth:
    name: [Mammoth, 猛犸]
    size: huge
    kind: beast
    challenge: 6
    xp: 2300
    stats: {ac: 13, max_hp: 126, str: 24, dex: 9, con: 21, int: 3, wis: 11, cha: 6}
    hit_dice: 11d12+55
    speed: {walk: 40}
    traits:
      - name: [Trampling Charge, 践踏冲锋]
        actions: [gore]
        triggers:
          hits:
            effects: [{save: {stat: str_save, dc: 18}, gives: [prone]}, {only: {with_condition: prone}, then: stomp}]
        only_if: charging
        once_a_turn: true
    actions:
      gore: {name: [Gore, 顶撞], attack: melee, bonus: 10, effects: [{damage: {piercing: 4d8+7}}]}
      stomp:
        name: [Stomp, 践踏]
        attack: melee
        bonus: 10
        effects: [{only: {with_condition: prone}, damage: {bludgeoning: 4d10+7}}]
  medusa:
    name: [Medusa, 美杜莎]
    size: medium
    kind: monstrosity
    challenge: 6
    xp: 2300
    stats: {ac: 15, max_hp: 127, str: 10, dex: 15, con: 16, int: 12, wis: 13, cha: 15, deception: 5, insight: 4, perception: 4, stealth: 5}
    hit_dice: 17d8+51
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [Common, 通用语]
    traits:
      - name: [Petrifying Gaze, 石化凝视]
        triggers:
          foe_start:
            reach: near
            magical: true
            effects:
              - save: {stat: con_save, dc: 14}
                gives: [restrained]
                lasting: {until: target_end, save_again: end, becomes: [petrified]}
              - {only: {failed_by: 5}, gives: [petrified]}
        by_hand:
          - "Looking away avoids the save, but then they cannot see it. Its own reflection can catch it."
          - 移开视线可免于豁免，但也就看不见它；它也会被自己的倒影所害。
    actions:
      snake_hair:
        name: [Snake Hair, 蛇发]
        attack: melee
        bonus: 5
        effects: [{damage: {piercing: 1d4+2, poison: 4d6}}]
      shortsword: {name: [Shortsword, 短剑], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d6+2}}]}
      longbow:
        name: [Longbow, 长弓]
        attack: ranged
        bonus: 5
        reach: far
        effects: [{damage: {piercing: 1d8+2, poison: 2d6}}]
    multiattack: [{snake_hair: 1, shortsword: 2}, {longbow: 2}]
  vrock:
    name: [Vrock, 弗洛魔]
    size: large
    kind: fiend
    challenge: 6
    xp: 2300
    stats: {ac: 15, max_hp: 104, str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8, dex_save: 5, wis_save: 4, cha_save: 2}
    hit_dice: 11d10+44
    speed: {walk: 40, fly: 60}
    senses: {darkvision: 120}
    languages: ["Abyssal, telepathy 120 ft.", 深渊语，心灵感应120尺]
    immune: [poison]
    resistant: [cold, fire, lightning, nonmagical]
    never: [poisoned]
    traits: [magic_resistance]
    actions:
      beak: {name: [Beak, 喙啄], attack: melee, bonus: 6, effects: [{damage: {piercing: 2d6+3}}]}
      talons: {name: [Talons, 禽爪], attack: melee, bonus: 6, effects: [{damage: {slashing: 2d10+3}}]}
      spores:
        name: [Spores, 孢子]
        reach: near
        targets: area
        uses: {recharge: 6}
        effects: [{save: {stat: con_save, dc: 14}, gives: [poisoned, spore_ridden], lasting: {save_again: end}}]
        by_hand: [Holy water poured on them ends it too., 浇上圣水也可解除。]
      stunning_screech:
        name: [Stunning Screech, 震慑尖啸]
        reach: near
        targets: area
        uses: {per: long}
        effects: [{save: {stat: con_save, dc: 14}, gives: [stunned], lasting: {until: own_end}}]
        by_hand: ["Demons, and those who cannot hear, are spared.", 恶魔与听不见的生物不受影响。]
    multiattack: [{beak: 1, talons: 1}]
  wyvern:
    name: [Wyvern, 双足飞龙]
    size: large
    kind: dragon
    challenge: 6
    xp: 2300
    stats: {ac: 13, max_hp: 110, str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6, perception: 4}
    hit_dice: 13d10+39
    speed: {walk: 20, fly: 80}
    senses: {darkvision: 60}
    traits:
      - name: [Multiattack, 多重攻击]
        by_hand: [It uses its claws in a multiattack only while flying., 仅在飞行时可于多重攻击中使用爪击。]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 7, effects: [{damage: {piercing: 2d6+4}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d8+4}}]}
      stinger:
        name: [Stinger, 尾针]
        attack: melee
        bonus: 7
        effects: [{damage: {piercing: 2d6+4}}, {save: {stat: con_save, dc: 15, halves: true}, damage: {poison: 7d6}}]
    multiattack: [{bite: 1, stinger: 1}, {bite: 1, claws: 1}, {stinger: 1, claws: 1}]
  young_brass_dragon:
    name: [Young Brass Dragon, 青年黄铜龙]
    size: large
    kind: dragon
    challenge: 6
    xp: 2300
    stats: {ac: 17, max_hp: 110, str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15, dex_save: 3, con_save: 6, wis_save: 3, cha_save: 5, perception: 6, persuasion: 5, stealth: 3}
    hit_dice: 13d10+39
    speed: {walk: 40, burrow: 20, fly: 80}
    senses: {blindsight: 30, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [fire]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 7, effects: [{damage: {piercing: 2d10+4}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d6+4}}]}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 14, halves: true}, damage: {fire: 12d6}}]
      sleep_breath:
        name: [Sleep Breath, 睡眠吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 14}, gives: [unconscious], lasting: {rounds: 50, ends_on: [hurt, woken]}}]
    multiattack: [{bite: 1, claw: 2}]
  young_white_dragon:
    name: [Young White Dragon, 青年白龙]
    size: large
    kind: dragon
    challenge: 6
    xp: 2300
    stats: {ac: 17, max_hp: 133, str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12, dex_save: 3, con_save: 7, wis_save: 3, cha_save: 4, perception: 6, stealth: 3}
    hit_dice: 14d10+56
    speed: {walk: 40, burrow: 20, fly: 80, swim: 40}
    senses: {blindsight: 30, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [cold]
    traits: [ice_walk]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 7, effects: [{damage: {piercing: 2d10+4, cold: 1d8}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d6+4}}]}
      cold_breath:
        name: [Cold Breath, 寒冷吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: con_save, dc: 15, halves: true}, damage: {cold: 10d8}}]
    multiattack: [{bite: 1, claw: 2}]
  giant_ape:
    name: [Giant Ape, 巨猿]
    size: huge
    kind: beast
    challenge: 7
    xp: 2900
    stats: {ac: 12, max_hp: 157, str: 23, dex: 14, con: 18, int: 7, wis: 12, cha: 7, athletics: 9, perception: 4}
    hit_dice: 15d12+60
    speed: {walk: 40, climb: 40}
    actions:
      fist: {name: [Fist, 拳击], attack: melee, bonus: 9, effects: [{damage: {bludgeoning: 3d10+6}}]}
      rock: {name: [Rock, 掷石], attack: ranged, bonus: 9, reach: far, effects: [{damage: {bludgeoning: 7d6+6}}]}
    multiattack: [{fist: 2}]
  oni:
    name: [Oni, 鬼人, 食人魔法师]
    size: large
    kind: giant
    challenge: 7
    xp: 2900
    stats: {ac: 16, max_hp: 110, str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15, dex_save: 3, con_save: 6, wis_save: 4, cha_save: 5, arcana: 5, deception: 8, perception: 4}
    hit_dice: 13d10+39
    speed: {walk: 30, fly: 30}
    senses: {darkvision: 60}
    languages: ["Common, Giant", 通用语，巨人语]
    traits:
      - magic_weapons
      - {name: [Regeneration, 再生], triggers: {own_start: {reach: self, side: ally, effects: [{to: self, heal: 10}]}}}
    actions:
      claw: {name: [Claw, 爪击], attack: melee, bonus: 7, magical: true, effects: [{damage: {slashing: 1d8+4}}]}
      glaive: {name: [Glaive, 长柄刀], attack: melee, bonus: 7, magical: true, effects: [{damage: {slashing: 2d10+4}}]}
      change_shape:
        name: [Change Shape, 改变形态]
        reach: self
        side: ally
        by_hand:
          - "Becomes a Small or Medium humanoid, a Large giant, or itself again. It has claws only as itself, and below Large its glaive deals 1d10+4."
          - 变为小型或中型类人生物、大型巨人，或变回原形；仅原形可用爪击，小于大型时长柄刀伤害为 1d10+4。
    multiattack: [{glaive: 2}, {claw: 2}, {glaive: 1, claw: 1}]
    casting:
      - dc: 13
        bonus: 5
        at_will: [darkness, invisibility]
        daily: {charm_person: 1, cone_of_cold: 1, gaseous_form: 1, sleep: 1}
  shield_guardian:
    name: [Shield Guardian, 盾卫]
    size: large
    kind: construct
    challenge: 7
    xp: 2900
    stats: {ac: 17, max_hp: 142, str: 18, dex: 8, con: 18, int: 7, wis: 10, cha: 3}
    hit_dice: 15d10+60
    speed: {walk: 30}
    senses: {blindsight: 10, darkvision: 60}
    languages: [understands commands given in any language but can't speak, 懂任何语言的命令但不会说]
    immune: [poison]
    never: [charmed, exhaustion, frightened, paralyzed, poisoned]
    traits:
      - name: [Bound, 绑定]
        by_hand:
          - "It can always find its amulet. Within 60 feet, it takes half of the wearer's damage for them."
          - 总能找到自己的护符；在 60 尺内替佩戴者承担一半伤害。
      - {name: [Regeneration, 再生], triggers: {own_start: {reach: self, side: ally, effects: [{to: self, heal: 10}]}}}
      - name: [Spell Storing, 储存法术]
        by_hand:
          - "Keeps one spell of level 4 or lower from its amulet's wearer, and casts it when told."
          - 可储存护符佩戴者的一个 4 环或以下法术，并依令施放。
    actions:
      fist: {name: [Fist, 拳击], attack: melee, bonus: 7, effects: [{damage: {bludgeoning: 2d6+4}}]}
      shield:
        name: [Shield, 护卫]
        cost: reaction
        side: ally
        by_hand:
          - "+2 AC for its amulet's wearer against one attack, if they are beside it."
          - 护符佩戴者在它身旁时，对一次攻击 AC +2。
    multiattack: [{fist: 2}]
  stone_giant:
    name: [Stone Giant, 石巨人]
    size: huge
    kind: giant
    challenge: 7
    xp: 2900
    stats: {ac: 17, max_hp: 126, str: 23, dex: 15, con: 20, int: 10, wis: 12, cha: 9, dex_save: 5, con_save: 8, wis_save: 4, athletics: 12, perception: 4}
    hit_dice: 11d12+55
    speed: {walk: 40}
    senses: {darkvision: 60}
    languages: [Giant, 巨人语]
    traits: [stone_camouflage]
    actions:
      greatclub: {name: [Greatclub, 巨棒], attack: melee, bonus: 9, reach: near, effects: [{damage: {bludgeoning: 3d8+6}}]}
      rock:
        name: [Rock, 掷石]
        attack: ranged
        bonus: 9
        reach: far
        effects: [{damage: {bludgeoning: 4d10+6}}, {save: {stat: str_save, dc: 17}, gives: [prone]}]
      rock_catching:
        name: [Rock Catching, 接石]
        cost: reaction
        reach: self
        side: ally
        by_hand:
          - "With a DC 10 Dex save, it catches a hurled rock or the like unharmed."
          - 通过 DC 10 敏捷豁免即可无伤接住掷来的石块等物。
    multiattack: [{greatclub: 2}]
  young_black_dragon:
    name: [Young Black Dragon, 青年黑龙]
    size: large
    kind: dragon
    challenge: 7
    xp: 2900
    stats: {ac: 18, max_hp: 127, str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15, dex_save: 5, con_save: 6, wis_save: 3, cha_save: 5, perception: 6, stealth: 5}
    hit_dice: 15d10+45
    speed: {walk: 40, fly: 80, swim: 40}
    senses: {blindsight: 30, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [acid]
    traits: [amphibious]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 7, effects: [{damage: {piercing: 2d10+4, acid: 1d8}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d6+4}}]}
      acid_breath:
        name: [Acid Breath, 强酸吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 14, halves: true}, damage: {acid: 11d8}}]
    multiattack: [{bite: 1, claw: 2}]
  young_copper_dragon:
    name: [Young Copper Dragon, 青年赤铜龙]
    size: large
    kind: dragon
    challenge: 7
    xp: 2900
    stats: {ac: 17, max_hp: 119, str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15, dex_save: 4, con_save: 6, wis_save: 4, cha_save: 5, deception: 5, perception: 7, stealth: 4}
    hit_dice: 14d10+42
    speed: {walk: 40, climb: 40, fly: 80}
    senses: {blindsight: 30, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [acid]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 7, effects: [{damage: {piercing: 2d10+4}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d6+4}}]}
      acid_breath:
        name: [Acid Breath, 强酸吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 14, halves: true}, damage: {acid: 9d8}}]
      slowing_breath:
        name: [Slowing Breath, 缓速吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 14}, gives: [sluggish], lasting: {rounds: 10, save_again: end}}]
    multiattack: [{bite: 1, claw: 2}]
  assassin:
    name: [Assassin, 刺客]
    size: medium
    kind: humanoid
    challenge: 8
    xp: 3900
    stats: {ac: 15, max_hp: 78, str: 11, dex: 16, con: 14, int: 13, wis: 11, cha: 10, dex_save: 6, int_save: 4, acrobatics: 6, deception: 3, perception: 3, stealth: 9}
    hit_dice: 12d8+24
    speed: {walk: 30}
    languages: [Thieves' cant plus any two languages, 盗贼黑话及任意两种语言]
    resistant: [poison]
    traits:
      - name: [Assassinate, 暗杀]
        edge: {attack: 1}
        versus: {with_condition: surprised}
        by_hand:
          - "On its first turn, advantage against those yet to act. Its hits on the surprised are criticals."
          - 首回合攻击尚未行动者具有优势；命中被突袭者即为重击。
      - {name: [Evasion, 反射闪避], evades: [dex_save]}
      - {name: [Sneak Attack, 偷袭], adds: {damage: 4d6}, weapons: any, only_if: upper_hand, once_a_turn: true}
    actions:
      shortsword:
        name: [Shortsword, 短剑]
        attack: melee
        bonus: 6
        effects: [{damage: {piercing: 1d6+3}}, {save: {stat: con_save, dc: 15, halves: true}, damage: {poison: 7d6}}]
      light_crossbow:
        name: [Light Crossbow, 轻弩]
        attack: ranged
        bonus: 6
        reach: far
        effects: [{damage: {piercing: 1d8+3}}, {save: {stat: con_save, dc: 15, halves: true}, damage: {poison: 7d6}}]
    multiattack: [{shortsword: 2}]
  chain_devil:
    name: [Chain Devil, 链魔]
    size: medium
    kind: fiend
    challenge: 8
    xp: 3900
    stats: {ac: 16, max_hp: 85, str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14, con_save: 7, wis_save: 4, cha_save: 5}
    hit_dice: 10d8+40
    speed: {walk: 30}
    senses: {darkvision: 120}
    languages: ["Infernal, telepathy 120 ft.", 炼狱语，心灵感应120尺]
    immune: [fire, poison]
    resistant: [cold, unsilvered]
    never: [poisoned]
    traits: [devils_sight, magic_resistance]
    actions:
      chain:
        name: [Chain, 锁链]
        attack: melee
        bonus: 8
        effects: [{damage: {slashing: 2d6+4}}, {gives: [grappled, restrained, chained], lasting: {escape: 14}}]
        by_hand: [It holds only one at a time., 同时只能缠住一个。]
      animate_chains:
        name: [Animate Chains, 活化锁链]
        reach: self
        side: ally
        uses: {per: short}
        by_hand:
          - "Up to four loose chains within 60 feet (AC 20, 20 HP) each add a Chain attack to its multiattack, or hold one foe, until it is incapacitated."
          - 60 尺内至多四条无主锁链（AC 20，生命值 20）活化，每条可为多重攻击追加一次锁链攻击或缠住一个敌人，直到它失能。
      unnerving_mask:
        name: [Unnerving Mask, 慑心假面]
        cost: reaction
        reach: near
        effects: [{save: {stat: wis_save, dc: 14}, gives: [frightened], lasting: {until: target_end}}]
        by_hand:
          - Used as someone who can see it starts their turn; it lasts for that turn.
          - 在看得见它的生物开始回合时使用，持续到该回合结束。
    multiattack: [{chain: 2}]
  cloaker:
    name: [Cloaker, 蛰伏伪怪]
    size: large
    kind: aberration
    challenge: 8
    xp: 3900
    stats: {ac: 14, max_hp: 78, str: 17, dex: 15, con: 12, int: 13, wis: 12, cha: 14, stealth: 5}
    hit_dice: 12d10+12
    speed: {walk: 10, fly: 40}
    senses: {darkvision: 60}
    languages: ["Deep Speech, Undercommon", 深潜语，地底通用语]
    traits:
      - damage_transfer
      - false_appearance
      - name: [Light Sensitivity, 光照敏感]
        edge: {attack: -1, perception: -1}
        only_if: sunlight
        by_hand: [Any bright light counts as sunlight., 任何明亮光照都视同阳光。]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 6
        effects: [{damage: {piercing: 2d6+3}}]
        by_hand:
          - "If it hit a Large or smaller foe with advantage, it wraps their head (DC 16 Str as an action to remove): they are blind and cannot breathe, and it bites only them, with advantage."
          - 若以优势命中大型或更小目标，便裹住其头部（用动作通过 DC 16 力量检定扯下）：对方目盲且无法呼吸，它只啃咬该目标且有优势。
      tail: {name: [Tail, 尾击], attack: melee, bonus: 6, effects: [{damage: {slashing: 1d8+3}}]}
      moan:
        name: [Moan, 悲鸣]
        reach: far
        targets: area
        effects:
          - only: {except_kinds: [aberration]}
            save: {stat: wis_save, dc: 13, once: true}
            gives: [frightened]
            lasting: {until: own_end}
      phantasms:
        name: [Phantasms, 幻影]
        reach: self
        side: ally
        uses: {per: short}
        by_hand:
          - "Makes three doubles, which bright light dispels. Roll at random for which of them an attack or spell finds; a double that is struck vanishes."
          - 造出三个分身，遇亮光即消失；攻击或法术随机落在本体或分身上，分身被击中即消失。
    multiattack: [{bite: 1, tail: 1}]
  frost_giant:
    name: [Frost Giant, 霜巨人]
    size: huge
    kind: giant
    challenge: 8
    xp: 3900
    stats: {ac: 15, max_hp: 138, str: 23, dex: 9, con: 21, int: 9, wis: 10, cha: 12, con_save: 8, wis_save: 3, cha_save: 4, athletics: 9, perception: 3}
    hit_dice: 12d12+60
    speed: {walk: 40}
    languages: [Giant, 巨人语]
    immune: [cold]
    actions:
      greataxe: {name: [Greataxe, 巨斧], attack: melee, bonus: 9, effects: [{damage: {slashing: 3d12+6}}]}
      rock: {name: [Rock, 掷石], attack: ranged, bonus: 9, reach: far, effects: [{damage: {bludgeoning: 4d10+6}}]}
    multiattack: [{greataxe: 2}]
  hezrou:
    name: [Hezrou, 狂战魔]
    size: large
    kind: fiend
    challenge: 8
    xp: 3900
    stats: {ac: 16, max_hp: 136, str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13, str_save: 7, con_save: 8, wis_save: 4}
    hit_dice: 13d10+65
    speed: {walk: 30}
    senses: {darkvision: 120}
    languages: ["Abyssal, telepathy 120 ft.", 深渊语，心灵感应120尺]
    immune: [poison]
    resistant: [cold, fire, lightning, nonmagical]
    never: [poisoned]
    traits:
      - magic_resistance
      - name: [Stench, 恶臭]
        triggers:
          foe_start:
            effects: [{save: {stat: con_save, dc: 14, once: true}, gives: [poisoned], lasting: {until: target_start}}]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 7, effects: [{damage: {piercing: 2d10+4}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d6+4}}]}
    multiattack: [{bite: 1, claws: 2}]
  hydra:
    name: [Hydra, 多头蛇, 九头蛇]
    size: huge
    kind: monstrosity
    challenge: 8
    xp: 3900
    stats: {ac: 15, max_hp: 172, str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7, perception: 6}
    hit_dice: 15d12+75
    speed: {walk: 30, swim: 30}
    senses: {darkvision: 60}
    traits:
      - {name: [Hold Breath, 屏息], note: [Goes 60 minutes without breathing., 可屏息 60 分钟。]}
      - name: [Multiple Heads, 多头]
        by_hand:
          - "It bites once for each head, five at first. 25 damage in a turn kills one; two grow back as its turn ends, with 10 HP each, unless it took fire. With none it dies. With two or more, advantage on saves against losing its senses or wits."
          - 每个头啃咬一次，起初五个。一回合内受 25 伤害即失去一个头；若未受火焰伤害，它回合结束时每个断头长出两个，每个恢复 10 生命值。无头即死。多于一个头时，对抗目盲、耳聋、魅惑、恐慌、震慑与昏迷的豁免具有优势。
      - name: [Reactive Heads, 多头反应]
        by_hand: [Each head after the first gives another opportunity attack a round., 每多一个头，每轮多一次借机攻击。]
      - wakeful
    actions: {bite: {name: [Bite, 啃咬], attack: melee, bonus: 8, effects: [{damage: {piercing: 1d10+5}}]}}
    multiattack: [{bite: 5}]
  spirit_naga:
    name: [Spirit Naga, 阴魂纳迦]
    size: large
    kind: monstrosity
    challenge: 8
    xp: 3900
    stats: {ac: 15, max_hp: 75, str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16, dex_save: 6, con_save: 5, wis_save: 5, cha_save: 6}
    hit_dice: 10d10+20
    speed: {walk: 40}
    senses: {darkvision: 60}
    languages: ["Abyssal, Common", 深渊语，通用语]
    immune: [poison]
    never: [charmed, poisoned]
    traits:
      - name: [Rejuvenation, 复生]
        note: ["It lives again 1d6 days after death, unless a Wish prevents it.", 死后 1d6 天复活，只有祈愿术能阻止。]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 7
        effects: [{damage: {piercing: 1d6+4}}, {save: {stat: con_save, dc: 13, halves: true}, damage: {poison: 7d8}}]
    casting:
      - dc: 14
        bonus: 6
        level: 10
        slots: [4, 3, 3, 3, 2]
        spells: [mage_hand, minor_illusion, ray_of_frost, charm_person, detect_magic, sleep, detect_thoughts, hold_person, lightning_bolt, water_breathing, blight, dimension_door, dominate_person]
  tyrannosaurus_rex:
    name: [Tyrannosaurus Rex, 霸王龙]
    size: huge
    kind: beast
    challenge: 8
    xp: 3900
    stats: {ac: 13, max_hp: 136, str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9, perception: 4}
    hit_dice: 13d12+52
    speed: {walk: 50}
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 10
        effects:
          - {damage: {piercing: 4d12+7}}
          - {only: {largest: medium}, gives: [grappled, restrained], lasting: {escape: 17}}
        grips: 1
      tail:
        name: [Tail, 尾击]
        attack: melee
        bonus: 10
        effects: [{damage: {bludgeoning: 3d8+7}}]
        by_hand: ["In a multiattack, not against the one it bites.", 多重攻击时不能与啃咬选同一目标。]
    multiattack: [{bite: 1, tail: 1}]
  young_bronze_dragon:
    name: [Young Bronze Dragon, 青年青铜龙]
    size: large
    kind: dragon
    challenge: 8
    xp: 3900
    stats: {ac: 18, max_hp: 142, str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17, dex_save: 3, con_save: 7, wis_save: 4, cha_save: 6, insight: 4, perception: 7, stealth: 3}
    hit_dice: 15d10+60
    speed: {walk: 40, fly: 80, swim: 40}
    senses: {blindsight: 30, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [lightning]
    traits: [amphibious]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 8, effects: [{damage: {piercing: 2d10+5}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 8, effects: [{damage: {slashing: 2d6+5}}]}
      lightning_breath:
        name: [Lightning Breath, 闪电吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 15, halves: true}, damage: {lightning: 10d10}}]
      repulsion_breath:
        name: [Repulsion Breath, 斥力吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: str_save, dc: 15}, moves: away}]
    multiattack: [{bite: 1, claw: 2}]
  young_green_dragon:
    name: [Young Green Dragon, 青年绿龙]
    size: large
    kind: dragon
    challenge: 8
    xp: 3900
    stats: {ac: 18, max_hp: 136, str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15, dex_save: 4, con_save: 6, wis_save: 4, cha_save: 5, deception: 5, perception: 7, stealth: 4}
    hit_dice: 16d10+48
    speed: {walk: 40, fly: 80, swim: 40}
    senses: {blindsight: 30, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [poison]
    never: [poisoned]
    traits: [amphibious]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 7, effects: [{damage: {piercing: 2d10+4, poison: 2d6}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d6+4}}]}
      poison_breath:
        name: [Poison Breath, 毒气吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: con_save, dc: 14, halves: true}, damage: {poison: 12d6}}]
    multiattack: [{bite: 1, claw: 2}]
  bone_devil:
    name: [Bone Devil, 骨魔]
    size: large
    kind: fiend
    challenge: 9
    xp: 5000
    stats: {ac: 19, max_hp: 142, str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16, int_save: 5, wis_save: 6, cha_save: 7, deception: 7, insight: 6}
    hit_dice: 15d10+60
    speed: {walk: 40, fly: 40}
    senses: {darkvision: 120}
    languages: ["Infernal, telepathy 120 ft.", 炼狱语，心灵感应120尺]
    immune: [fire, poison]
    resistant: [cold, unsilvered]
    never: [poisoned]
    traits: [devils_sight, magic_resistance]
    actions:
      claw: {name: [Claw, 爪击], attack: melee, bonus: 8, effects: [{damage: {slashing: 1d8+4}}]}
      sting:
        name: [Sting, 蛰刺]
        attack: melee
        bonus: 8
        effects:
          - {damage: {piercing: 2d8+4, poison: 5d6}}
          - {save: {stat: con_save, dc: 14}, gives: [poisoned], lasting: {rounds: 10, save_again: end}}
    multiattack: [{claw: 2, sting: 1}]
  clay_golem:
    name: [Clay Golem, 黏土魔像]
    size: large
    kind: construct
    challenge: 9
    xp: 5000
    stats: {ac: 14, max_hp: 133, str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}
    hit_dice: 14d10+56
    speed: {walk: 20}
    senses: {darkvision: 60}
    languages: [understands the languages of its creator but can't speak, 懂创造者的语言但不会说]
    immune: [acid, poison, psychic, not_adamantine]
    never: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits:
      - {name: [Acid Absorption, 强酸吸收], absorbs: [acid]}
      - name: [Berserk, 狂暴]
        by_hand:
          - "Starting a turn at 60 HP or less, on a 6 on a d6 it attacks whatever is nearest until fully healed."
          - 回合开始时生命值不高于 60 则掷 d6，得 6 便攻击最近的目标，直到生命值回满。
      - immutable_form
      - magic_resistance
      - magic_weapons
    actions:
      slam:
        name: [Slam, 猛击]
        attack: melee
        bonus: 8
        magical: true
        effects: [{damage: {bludgeoning: 2d10+5}}, {save: {stat: con_save, dc: 15}, drains_max_hp: bludgeoning}]
        note: [Only Greater Restoration or the like gives the maximum back., 只有高等复原术等魔法能恢复上限。]
      haste:
        name: [Haste, 加速]
        reach: self
        side: ally
        uses: {recharge: 5}
        by_hand:
          - "Until its next turn ends: +2 AC, advantage on Dex saves, and a Slam as a bonus action."
          - 直到它下回合结束：AC +2，敏捷豁免优势，可用附赠动作猛击。
    multiattack: [{slam: 2}]
  cloud_giant:
    name: [Cloud Giant, 云巨人]
    size: huge
    kind: giant
    challenge: 9
    xp: 5000
    stats: {ac: 14, max_hp: 200, str: 27, dex: 10, con: 22, int: 12, wis: 16, cha: 16, con_save: 10, wis_save: 7, cha_save: 7, insight: 7, perception: 7}
    hit_dice: 16d12+96
    speed: {walk: 40}
    languages: ["Common, Giant", 通用语，巨人语]
    traits: [keen_smell]
    actions:
      morningstar: {name: [Morningstar, 钉头锤], attack: melee, bonus: 12, effects: [{damage: {piercing: 3d8+8}}]}
      rock: {name: [Rock, 掷石], attack: ranged, bonus: 12, reach: far, effects: [{damage: {bludgeoning: 4d10+8}}]}
    multiattack: [{morningstar: 2}]
    casting:
      - dc: 15
        bonus: 7
        at_will: [detect_magic, fog_cloud, light]
        daily: {feather_fall: 3, fly: 3, misty_step: 3, telekinesis: 3, control_weather: 1, gaseous_form: 1}
  fire_giant:
    name: [Fire Giant, 火巨人]
    size: huge
    kind: giant
    challenge: 9
    xp: 5000
    stats: {ac: 18, max_hp: 162, str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13, dex_save: 3, con_save: 10, cha_save: 5, athletics: 11, perception: 6}
    hit_dice: 13d12+78
    speed: {walk: 30}
    languages: [Giant, 巨人语]
    immune: [fire]
    actions:
      greatsword: {name: [Greatsword, 巨剑], attack: melee, bonus: 11, effects: [{damage: {slashing: 6d6+7}}]}
      rock: {name: [Rock, 掷石], attack: ranged, bonus: 11, reach: far, effects: [{damage: {bludgeoning: 4d10+7}}]}
    multiattack: [{greatsword: 2}]
  glabrezu:
    name: [Glabrezu, 迷诱魔]
    size: large
    kind: fiend
    challenge: 9
    xp: 5000
    stats: {ac: 17, max_hp: 157, str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16, str_save: 9, con_save: 9, wis_save: 7, cha_save: 7}
    hit_dice: 15d10+75
    speed: {walk: 40}
    senses: {truesight: 120}
    languages: ["Abyssal, telepathy 120 ft.", 深渊语，心灵感应120尺]
    immune: [poison]
    resistant: [cold, fire, lightning, nonmagical]
    never: [poisoned]
    traits:
      - magic_resistance
      - name: [Multiattack, 多重攻击]
        by_hand: [It may cast a spell in place of both fists., 可用施展一个法术代替两次拳击。]
    actions:
      pincer:
        name: [Pincer, 钳击]
        attack: melee
        bonus: 9
        effects: [{damage: {bludgeoning: 2d10+5}}, {only: {largest: medium}, gives: [grappled], lasting: {escape: 15}}]
        grips: 2
      fist: {name: [Fist, 拳击], attack: melee, bonus: 9, effects: [{damage: {bludgeoning: 2d4+2}}]}
    multiattack: [{pincer: 2, fist: 2}]
    casting:
      - dc: 16
        bonus: 8
        at_will: [darkness, detect_magic, dispel_magic]
        daily: {confusion: 1, fly: 1, power_word_stun: 1}
  treant:
    name: [Treant, 树人]
    size: huge
    kind: plant
    challenge: 9
    xp: 5000
    stats: {ac: 16, max_hp: 138, str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
    hit_dice: 12d12+60
    speed: {walk: 30}
    languages: ["Common, Druidic, Elvish, Sylvan", 通用语，德鲁伊语，精灵语，木族语]
    resistant: [bludgeoning, piercing]
    vulnerable: [fire]
    traits: [false_appearance, siege_monster]
    actions:
      slam: {name: [Slam, 猛击], attack: melee, bonus: 10, effects: [{damage: {bludgeoning: 3d6+6}}]}
      rock: {name: [Rock, 掷石], attack: ranged, bonus: 10, reach: far, effects: [{damage: {bludgeoning: 4d10+6}}]}
      animate_trees:
        name: [Animate Trees, 活化树木]
        reach: far
        side: ally
        uses: {per: long}
        by_hand:
          - "One or two trees within 60 feet fight for it for a day, as mindless treants that can only Slam."
          - 60 尺内的一两棵树为它作战一天，视为无心智且只能猛击的树人。
    multiattack: [{slam: 2}]
  young_blue_dragon:
    name: [Young Blue Dragon, 青年蓝龙]
    size: large
    kind: dragon
    challenge: 9
    xp: 5000
    stats: {ac: 18, max_hp: 152, str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17, dex_save: 4, con_save: 8, wis_save: 5, cha_save: 7, perception: 9, stealth: 4}
    hit_dice: 16d10+64
    speed: {walk: 40, burrow: 20, fly: 80}
    senses: {blindsight: 30, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [lightning]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 9, effects: [{damage: {piercing: 2d10+5, lightning: 1d10}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 9, effects: [{damage: {slashing: 2d6+5}}]}
      lightning_breath:
        name: [Lightning Breath, 闪电吐息]
        reach: far
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 16, halves: true}, damage: {lightning: 10d10}}]
    multiattack: [{bite: 1, claw: 2}]
  young_silver_dragon:
    name: [Young Silver Dragon, 青年银龙]
    size: large
    kind: dragon
    challenge: 9
    xp: 5000
    stats: {ac: 18, max_hp: 168, str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19, dex_save: 4, con_save: 9, wis_save: 4, cha_save: 8, arcana: 6, history: 6, perception: 8, stealth: 4}
    hit_dice: 16d10+80
    speed: {walk: 40, fly: 80}
    senses: {blindsight: 30, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [cold]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 10, effects: [{damage: {piercing: 2d10+6}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 10, effects: [{damage: {slashing: 2d6+6}}]}
      cold_breath:
        name: [Cold Breath, 寒冷吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 17, halves: true}, damage: {cold: 12d8}}]
      paralyzing_breath:
        name: [Paralyzing Breath, 麻痹吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 17}, gives: [paralyzed], lasting: {rounds: 10, save_again: end}}]
    multiattack: [{bite: 1, claw: 2}]
  aboleth:
    name: [Aboleth, 底栖魔鱼]
    size: large
    kind: aberration
    challenge: 10
    xp: 5900
    stats: {ac: 17, max_hp: 135, str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18, con_save: 6, int_save: 8, wis_save: 6, history: 12, perception: 10}
    hit_dice: 18d10+36
    speed: {walk: 10, swim: 40}
    senses: {darkvision: 120}
    languages: ["Deep Speech, telepathy 120 ft.", 深潜语，心灵感应120尺]
    traits:
      - amphibious
      - name: [Mucous Cloud, 黏液云]
        by_hand:
          - "Under water, whoever touches it or hits it from beside it passes a DC 14 Con save, or can breathe only water for 1d4 hours."
          - 在水下触碰或贴身命中它者须通过 DC 14 体质豁免，否则 1d4 小时内只能在水下呼吸。
      - name: [Probing Telepathy, 窥探心灵]
        note:
          - Learns the deepest wishes of anyone in sight who speaks to it by thought.
          - 看得见的生物与它心灵沟通时，它会得知对方最深的欲望。
    actions:
      tentacle:
        name: [Tentacle, 触手]
        attack: melee
        bonus: 9
        effects: [{damage: {bludgeoning: 2d6+5}}, {save: {stat: con_save, dc: 14}, gives: [diseased]}]
        note:
          - "After a minute the diseased heal only under water, and take 1d12 acid for each 10 minutes that their skin is dry. By then a cure needs a spell of level 6."
          - 一分钟后，染病者只能在水下恢复生命值，皮肤每干燥 10 分钟受 1d12 强酸伤害；此时须 6 环以上法术才能治愈。
      tail: {name: [Tail, 尾击], attack: melee, bonus: 9, effects: [{damage: {bludgeoning: 3d6+5}}]}
      enslave:
        name: [Enslave, 奴役]
        reach: near
        magical: true
        uses: {times: 3, per: long}
        effects: [{save: {stat: wis_save, dc: 14}, gives: [charmed], lasting: {save_again: hurt}}]
        by_hand:
          - "They obey it, have no reactions, and hear it at any distance. A mile away they may save once a day."
          - 目标听命于它、不能用反应，任何距离都能与它心灵沟通；相隔一里以上时每天可豁免一次。
    multiattack: [{tentacle: 3}]
    legendary:
      - {name: [Detect, 侦测], does: {reach: self, side: ally, note: [Makes a Perception check., 进行一次察觉检定。]}}
      - {name: [Tail Swipe, 扫尾], does: tail}
      - name: [Psychic Drain, 心灵吸取]
        points: 2
        does: {reach: far, effects: [{only: {with_condition: charmed}, damage: {psychic: 3d6}, heals_user: all}]}
  deva:
    name: [Deva, 梵天神侍]
    size: medium
    kind: celestial
    challenge: 10
    xp: 5900
    stats: {ac: 17, max_hp: 136, str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20, wis_save: 9, cha_save: 9, insight: 9, perception: 9}
    hit_dice: 16d8+64
    speed: {walk: 30, fly: 90}
    senses: {darkvision: 120}
    languages: ["all, telepathy 120 ft.", 所有语言，心灵感应120尺]
    resistant: [radiant, nonmagical]
    never: [charmed, exhaustion, frightened]
    traits: [angelic_weapons, magic_resistance]
    actions:
      mace:
        name: [Mace, 硬头锤]
        attack: melee
        bonus: 8
        magical: true
        effects: [{damage: {bludgeoning: 1d6+4, radiant: 4d8}}]
      healing_touch:
        name: [Healing Touch, 治疗之触]
        side: ally
        uses: {times: 3, per: long}
        effects: [{heal: 4d8+2, removes: [poisoned, diseased, blinded, deafened]}]
        by_hand: [It lifts any curse too., 同时解除一切诅咒。]
      change_shape:
        name: [Change Shape, 改变形态]
        reach: self
        side: ally
        by_hand:
          - "Becomes a humanoid or beast of no higher challenge, or itself again. It keeps its HP and mind, and takes on the body's figures."
          - 变为挑战等级不高于自身的类人生物或野兽，或变回原形；保留生命值与心智，身体数据随新形态。
    multiattack: [{mace: 2}]
    casting: [{dc: 17, bonus: 9, at_will: [detect_evil_and_good], daily: {commune: 1, raise_dead: 1}}]
  guardian_naga:
    name: [Guardian Naga, 守护纳迦]
    size: large
    kind: monstrosity
    challenge: 10
    xp: 5900
    stats: {ac: 18, max_hp: 127, str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18, dex_save: 8, con_save: 7, int_save: 7, wis_save: 8, cha_save: 8}
    hit_dice: 15d10+45
    speed: {walk: 40}
    senses: {darkvision: 60}
    languages: ["Celestial, Common", 天界语，通用语]
    immune: [poison]
    never: [charmed, poisoned]
    traits:
      - name: [Rejuvenation, 复生]
        note: ["It lives again 1d6 days after death, unless a Wish prevents it.", 死后 1d6 天复活，只有祈愿术能阻止。]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 8
        effects: [{damage: {piercing: 1d8+4}}, {save: {stat: con_save, dc: 15, halves: true}, damage: {poison: 10d8}}]
      spit_poison:
        name: [Spit Poison, 喷吐毒液]
        attack: ranged
        bonus: 8
        reach: near
        effects: [{save: {stat: con_save, dc: 15, halves: true}, damage: {poison: 10d8}}]
    casting:
      - dc: 16
        bonus: 8
        level: 11
        slots: [4, 3, 3, 3, 2, 1]
        spells: [mending, sacred_flame, thaumaturgy, command, cure_wounds, shield_of_faith, calm_emotions, hold_person, bestow_curse, clairvoyance, banishment, freedom_of_movement, flame_strike, geas, true_seeing]
  stone_golem:
    name: [Stone Golem, 石魔像]
    size: large
    kind: construct
    challenge: 10
    xp: 5900
    stats: {ac: 17, max_hp: 178, str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
    hit_dice: 17d10+85
    speed: {walk: 30}
    senses: {darkvision: 120}
    languages: [understands the languages of its creator but can't speak, 懂创造者的语言但不会说]
    immune: [poison, psychic, not_adamantine]
    never: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [immutable_form, magic_resistance, magic_weapons]
    actions:
      slam: {name: [Slam, 猛击], attack: melee, bonus: 10, magical: true, effects: [{damage: {bludgeoning: 3d8+6}}]}
      slow:
        name: [Slow, 缓速]
        targets: area
        magical: true
        uses: {recharge: 5}
        effects: [{save: {stat: wis_save, dc: 17}, gives: [sluggish], lasting: {rounds: 10, save_again: end}}]
    multiattack: [{slam: 2}]
  young_gold_dragon:
    name: [Young Gold Dragon, 青年金龙]
    size: large
    kind: dragon
    challenge: 10
    xp: 5900
    stats: {ac: 18, max_hp: 178, str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20, dex_save: 6, con_save: 9, wis_save: 5, cha_save: 9, insight: 5, perception: 9, persuasion: 9, stealth: 6}
    hit_dice: 17d10+85
    speed: {walk: 40, fly: 80, swim: 40}
    senses: {blindsight: 30, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [fire]
    traits: [amphibious]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 10, effects: [{damage: {piercing: 2d10+6}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 10, effects: [{damage: {slashing: 2d6+6}}]}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 17, halves: true}, damage: {fire: 10d10}}]
      weakening_breath:
        name: [Weakening Breath, 弱化吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: str_save, dc: 17}, gives: [sapped], lasting: {rounds: 10, save_again: end}}]
    multiattack: [{bite: 1, claw: 2}]
  young_red_dragon:
    name: [Young Red Dragon, 青年红龙]
    size: large
    kind: dragon
    challenge: 10
    xp: 5900
    stats: {ac: 18, max_hp: 178, str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19, dex_save: 4, con_save: 9, wis_save: 4, cha_save: 8, perception: 8, stealth: 4}
    hit_dice: 17d10+85
    speed: {walk: 40, climb: 40, fly: 80}
    senses: {blindsight: 30, darkvision: 120}
    languages: ["Common, Draconic", 通用语，龙语]
    immune: [fire]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 10, effects: [{damage: {piercing: 2d10+6, fire: 1d6}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 10, effects: [{damage: {slashing: 2d6+6}}]}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 17, halves: true}, damage: {fire: 16d6}}]
    multiattack: [{bite: 1, claw: 2}]
  behir:
    name: [Behir, 贝希尔]
    size: huge
    kind: monstrosity
    challenge: 11
    xp: 7200
    stats: {ac: 17, max_hp: 168, str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12, perception: 6, stealth: 7}
    hit_dice: 16d12+64
    speed: {walk: 50, climb: 40}
    senses: {darkvision: 90}
    languages: [Draconic, 龙语]
    immune: [lightning]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 10, effects: [{damage: {piercing: 3d10+6}}]}
      constrict:
        name: [Constrict, 绞缠]
        attack: melee
        bonus: 10
        effects:
          - {only: {largest: large}, damage: {bludgeoning: 2d10+6, slashing: 2d10+6}}
          - {only: {largest: large}, gives: [grappled, restrained], lasting: {escape: 16}}
        grips: 1
      lightning_breath:
        name: [Lightning Breath, 闪电吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 16, halves: true}, damage: {lightning: 12d10}}]
      swallow:
        name: [Swallow, 吞咽]
        attack: melee
        bonus: 10
        effects:
          - only: {largest: medium, with_condition: grappled}
            damage: {piercing: 3d10+6}
            gives: [swallowed, digested_6d6]
            removes: [grappled, restrained]
        grips: 1
        by_hand:
          - "If dealt 30 damage from inside in a turn, it passes a DC 14 Con save or spits them out prone."
          - 一回合内从体内受到 30 点伤害时，须通过 DC 14 体质豁免，否则吐出被吞者（倒地）。
    multiattack: [{bite: 1, constrict: 1}]
  djinni:
    name: [Djinni, 气巨灵]
    size: large
    kind: elemental
    challenge: 11
    xp: 7200
    stats: {ac: 17, max_hp: 161, str: 21, dex: 15, con: 22, int: 15, wis: 16, cha: 20, dex_save: 6, wis_save: 7, cha_save: 9}
    hit_dice: 14d10+84
    speed: {walk: 30, fly: 90}
    senses: {darkvision: 120}
    languages: [Auran, 气族语]
    immune: [lightning, thunder]
    traits: [elemental_demise]
    actions:
      scimitar: {name: [Scimitar, 弯刀], attack: melee, bonus: 9, effects: [{damage: {slashing: 2d6+5, lightning: 1d6}}]}
      scimitar_thunder:
        name: [Scimitar (thunder), 弯刀（雷鸣）]
        attack: melee
        bonus: 9
        effects: [{damage: {slashing: 2d6+5, thunder: 1d6}}]
      create_whirlwind:
        name: [Create Whirlwind, 创造旋风]
        reach: far
        effects: [{save: {stat: str_save, dc: 18}, gives: [restrained], lasting: {escape: 18}}]
        by_hand:
          - "While it concentrates and sees the whirlwind, an action moves it 60 feet with those caught; anyone entering must save."
          - 保持专注且看得见旋风时，可用动作使其连同被困者移动 60 尺；进入旋风者须豁免。
    multiattack: [{scimitar: 3}, {scimitar_thunder: 3}]
    casting:
      - dc: 17
        bonus: 9
        at_will: [detect_evil_and_good, detect_magic, thunderwave]
        daily: {create_food_and_water: 3, tongues: 3, wind_walk: 3, conjure_elemental: 1, creation: 1, gaseous_form: 1, invisibility: 1, major_image: 1, plane_shift: 1}
  efreeti:
    name: [Efreeti, 火巨灵]
    size: large
    kind: elemental
    challenge: 11
    xp: 7200
    stats: {ac: 17, max_hp: 200, str: 22, dex: 12, con: 24, int: 16, wis: 15, cha: 16, int_save: 7, wis_save: 6, cha_save: 7}
    hit_dice: 16d10+112
    speed: {walk: 40, fly: 60}
    senses: {darkvision: 120}
    languages: [Ignan, 火族语]
    immune: [fire]
    traits: [elemental_demise]
    actions:
      scimitar: {name: [Scimitar, 弯刀], attack: melee, bonus: 10, effects: [{damage: {slashing: 2d6+6, fire: 2d6}}]}
      hurl_flame:
        name: [Hurl Flame, 投掷烈焰]
        attack: ranged
        bonus: 7
        reach: far
        magical: true
        effects: [{damage: {fire: 5d6}}]
    multiattack: [{scimitar: 2}, {hurl_flame: 2}]
    casting:
      - dc: 15
        bonus: 7
        at_will: [detect_magic]
        daily: {enlarge_reduce: 3, tongues: 3, conjure_elemental: 1, gaseous_form: 1, invisibility: 1, major_image: 1, plane_shift: 1, wall_of_fire: 1}
  gynosphinx:
    name: [Gynosphinx, 雌性斯芬克斯]
    size: large
    kind: monstrosity
    challenge: 11
    xp: 7200
    stats: {ac: 17, max_hp: 136, str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18, arcana: 12, history: 12, perception: 8, religion: 8}
    hit_dice: 16d10+48
    speed: {walk: 40, fly: 60}
    senses: {truesight: 120}
    languages: ["Common, Sphinx", 通用语，斯芬克斯语]
    immune: [psychic]
    resistant: [nonmagical]
    never: [charmed, frightened]
    traits: [inscrutable, magic_weapons]
    actions:
      claw: {name: [Claw, 爪击], attack: melee, bonus: 8, magical: true, effects: [{damage: {slashing: 2d8+4}}]}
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
      - dc: 16
        bonus: 8
        level: 9
        slots: [4, 3, 3, 3, 1]
        spells: [mage_hand, minor_illusion, prestidigitation, detect_magic, identify, shield, darkness, locate_object, suggestion, dispel_magic, remove_curse, tongues, banishment, greater_invisibility, legend_lore]
  horned_devil:
    name: [Horned Devil, 角魔]
    size: large
    kind: fiend
    challenge: 11
    xp: 7200
    stats: {ac: 18, max_hp: 178, str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 17, str_save: 10, dex_save: 7, wis_save: 7, cha_save: 7}
    hit_dice: 17d10+85
    speed: {walk: 20, fly: 60}
    senses: {darkvision: 120}
    languages: ["Infernal, telepathy 120 ft.", 炼狱语，心灵感应120尺]
    immune: [fire, poison]
    resistant: [cold, unsilvered]
    never: [poisoned]
    traits: [devils_sight, magic_resistance]
    actions:
      fork: {name: [Fork, 叉], attack: melee, bonus: 10, effects: [{damage: {piercing: 2d8+6}}]}
      tail:
        name: [Tail, 尾击]
        attack: melee
        bonus: 10
        effects:
          - {damage: {piercing: 1d8+6}}
          - only: {except_kinds: [undead, construct]}
            save: {stat: con_save, dc: 17}
            gives: [bleeding_3d6]
            lasting: {rounds: 10}
        by_hand:
          - Each further hit adds 3d6 to the wound. Magical healing or a DC 12 Medicine check stops it.
          - 每再被命中一次，创伤增加 3d6；魔法治疗或 DC 12 医药检定可止血。
      hurl_flame:
        name: [Hurl Flame, 投掷烈焰]
        attack: ranged
        bonus: 7
        reach: far
        magical: true
        effects: [{damage: {fire: 4d6}}]
    multiattack:
      - {fork: 2, tail: 1}
      - {fork: 2, hurl_flame: 1}
      - {fork: 1, tail: 1, hurl_flame: 1}
      - {hurl_flame: 3}
      - {fork: 1, hurl_flame: 2}
      - {tail: 1, hurl_flame: 2}
  remorhaz:
    name: [Remorhaz, 极地火虫]
    size: huge
    kind: monstrosity
    challenge: 11
    xp: 7200
    stats: {ac: 17, max_hp: 195, str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5}
    hit_dice: 17d12+85
    speed: {walk: 30, burrow: 20}
    senses: {darkvision: 60, tremorsense: 60}
    immune: [cold, fire]
    traits: [{name: [Heated Body, 炽热躯体], triggers: {struck: {effects: [{damage: {fire: 3d6}}]}}}]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 11
        effects: [{damage: {piercing: 6d10+7, fire: 3d6}}, {gives: [grappled, restrained], lasting: {escape: 17}}]
        grips: 1
      swallow:
        name: [Swallow, 吞咽]
        attack: melee
        bonus: 11
        effects:
          - only: {largest: medium, with_condition: grappled}
            damage: {piercing: 6d10+7, fire: 3d6}
            gives: [swallowed, digested_6d6]
            removes: [grappled, restrained]
        by_hand:
          - "If dealt 30 damage from inside in a turn, it passes a DC 15 Con save or spits them out prone."
          - 一回合内从体内受到 30 点伤害时，须通过 DC 15 体质豁免，否则吐出被吞者（倒地）。
  roc:
    name: [Roc, 鹏]
    size: gargantuan
    kind: monstrosity
    challenge: 11
    xp: 7200
    stats: {ac: 15, max_hp: 248, str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9, dex_save: 4, con_save: 9, wis_save: 4, cha_save: 3, perception: 4}
    hit_dice: 16d20+80
    speed: {walk: 20, fly: 120}
    traits: [keen_sight]
    actions:
      beak: {name: [Beak, 喙啄], attack: melee, bonus: 13, effects: [{damage: {piercing: 4d8+9}}]}
      talons:
        name: [Talons, 禽爪]
        attack: melee
        bonus: 13
        effects: [{damage: {slashing: 4d6+9}}, {gives: [grappled, restrained], lasting: {escape: 19}}]
        grips: 1
    multiattack: [{beak: 1, talons: 1}]
  archmage:
    name: [Archmage, 大法师]
    size: medium
    kind: humanoid
    challenge: 12
    xp: 8400
    stats: {ac: 12, max_hp: 99, str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16, int_save: 9, wis_save: 6, arcana: 13, history: 13}
    hit_dice: 18d8+18
    speed: {walk: 30}
    languages: [any six languages, 任意六种语言]
    traits:
      - magic_resistance
      - name: [Wards, 防护]
        by_hand:
          - "It resists damage from spells. With Stoneskin cast, it resists nonmagical weapons too."
          - 对法术伤害具有抗性；施展石肤术后对非魔法武器也有抗性。
    actions:
      dagger: {name: [Dagger, 匕首], attack: either, bonus: 6, reach: near, effects: [{damage: {piercing: 1d4+2}}]}
    casting:
      - dc: 17
        bonus: 9
        level: 18
        slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
        at_will: [disguise_self, invisibility]
        spells: [fire_bolt, light, mage_hand, prestidigitation, shocking_grasp, detect_magic, identify, mage_armor, magic_missile, detect_thoughts, mirror_image, misty_step, counterspell, fly, lightning_bolt, banishment, fire_shield, stoneskin, cone_of_cold, scrying, wall_of_force, globe_of_invulnerability, teleport, mind_blank, time_stop]
  erinyes:
    name: [Erinyes, 欲魔]
    size: medium
    kind: fiend
    challenge: 12
    xp: 8400
    stats: {ac: 18, max_hp: 153, str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18, dex_save: 7, con_save: 8, wis_save: 6, cha_save: 8}
    hit_dice: 18d8+72
    speed: {walk: 30, fly: 60}
    senses: {truesight: 120}
    languages: ["Infernal, telepathy 120 ft.", 炼狱语，心灵感应120尺]
    immune: [fire, poison]
    resistant: [cold, unsilvered]
    never: [poisoned]
    traits:
      - name: [Hellish Weapons, 地狱武器]
        note:
          - "Its weapons are magical and add poison damage, which is already in its attacks."
          - 武器为魔法武器并附带毒素伤害（已计入攻击）。
      - magic_resistance
    actions:
      longsword:
        name: [Longsword, 长剑]
        attack: melee
        bonus: 8
        magical: true
        effects: [{damage: {slashing: 1d8+4, poison: 3d8}}]
      longsword_two_handed:
        name: [Longsword (two-handed), 长剑（双手）]
        attack: melee
        bonus: 8
        magical: true
        effects: [{damage: {slashing: 1d10+4, poison: 3d8}}]
      longbow:
        name: [Longbow, 长弓]
        attack: ranged
        bonus: 7
        reach: far
        magical: true
        effects: [{damage: {piercing: 1d8+3, poison: 3d8}}, {save: {stat: con_save, dc: 14}, gives: [poisoned]}]
      parry:
        name: [Parry, 格挡]
        cost: reaction
        reach: self
        side: ally
        when: hit_in_melee
        effects: [{gives: [parrying_4], lasting: {until: own_start, ends_on: [attacked]}}]
    multiattack:
      - {longsword: 3}
      - {longbow: 3}
      - {longsword: 2, longbow: 1}
      - {longsword: 1, longbow: 2}
      - {longsword_two_handed: 3}
