# Creatures of challenge below 1. For the source of the figures, see words.yaml.
creatures:
  awakened_shrub:
    name: [Awakened Shrub, 启蒙灌木]
    size: small
    kind: plant
    challenge: 0
    xp: 10
    stats: {ac: 9, max_hp: 10, str: 3, dex: 8, con: 11, int: 10, wis: 10, cha: 6}
    hit_dice: 3d6
    speed: {walk: 20}
    languages: [one language known by its creator, 创造者所会的一种语言]
    resistant: [piercing]
    vulnerable: [fire]
    traits: [false_appearance]
    actions:
      rake: {name: [Rake, 耙抓], attack: melee, bonus: 1, effects: [{damage: {slashing: 1d4-1}}]}
  baboon:
    name: [Baboon, 狒狒]
    size: small
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 12, max_hp: 3, str: 8, dex: 14, con: 11, int: 4, wis: 12, cha: 6}
    hit_dice: 1d6
    speed: {walk: 30, climb: 30}
    traits: [pack_tactics]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 1, effects: [{damage: {piercing: 1d4-1}}]}
  badger:
    name: [Badger, 獾]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 10, max_hp: 3, str: 4, dex: 11, con: 12, int: 2, wis: 12, cha: 5}
    hit_dice: 1d4+1
    speed: {walk: 20, burrow: 5}
    senses: {darkvision: 30}
    traits: [keen_smell]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 2, effects: [{damage: {piercing: 1}}]}
  bat:
    name: [Bat, 蝙蝠]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 12, max_hp: 1, str: 2, dex: 15, con: 8, int: 2, wis: 12, cha: 4}
    hit_dice: 1d4-1
    speed: {walk: 5, fly: 30}
    senses: {blindsight: 60}
    traits: [echolocation, keen_hearing]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 0, effects: [{damage: {piercing: 1}}]}
  cat:
    name: [Cat, 猫]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 12, max_hp: 2, str: 3, dex: 15, con: 10, int: 3, wis: 12, cha: 7, perception: 3, stealth: 4}
    hit_dice: 1d4
    speed: {walk: 40, climb: 30}
    traits: [keen_smell]
    actions:
      claws: {name: [Claws, 爪击], attack: melee, bonus: 0, effects: [{damage: {slashing: 1}}]}
  commoner:
    name: [Commoner, 平民]
    size: medium
    kind: humanoid
    challenge: 0
    xp: 10
    stats: {ac: 10, max_hp: 4, str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
    hit_dice: 1d8
    speed: {walk: 30}
    languages: [any one language (usually Common), 任意一种语言（多为通用语）]
    actions:
      club: {name: [Club, 短棒], attack: melee, bonus: 2, effects: [{damage: {bludgeoning: 1d4}}]}
  crab:
    name: [Crab, 螃蟹]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 11, max_hp: 2, str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 2, stealth: 2}
    hit_dice: 1d4
    speed: {walk: 20, swim: 20}
    senses: {blindsight: 30}
    traits: [amphibious]
    actions:
      claw: {name: [Claw, 爪击], attack: melee, bonus: 0, effects: [{damage: {bludgeoning: 1}}]}
  deer:
    name: [Deer, 鹿]
    size: medium
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 13, max_hp: 4, str: 11, dex: 16, con: 11, int: 2, wis: 14, cha: 5}
    hit_dice: 1d8
    speed: {walk: 50}
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 2, effects: [{damage: {piercing: 1d4}}]}
  eagle:
    name: [Eagle, 雕]
    size: small
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 12, max_hp: 3, str: 6, dex: 15, con: 10, int: 2, wis: 14, cha: 7, perception: 4}
    hit_dice: 1d6
    speed: {walk: 10, fly: 60}
    traits: [keen_sight]
    actions:
      talons: {name: [Talons, 禽爪], attack: melee, bonus: 4, effects: [{damage: {slashing: 1d4+2}}]}
  frog:
    name: [Frog, 青蛙]
    size: tiny
    kind: beast
    challenge: 0
    xp: 0
    stats: {ac: 11, max_hp: 1, str: 1, dex: 13, con: 8, int: 1, wis: 8, cha: 3, perception: 1, stealth: 3}
    hit_dice: 1d4-1
    speed: {walk: 20, swim: 20}
    senses: {darkvision: 30}
    traits:
      - amphibious
      - name: [Standing Leap, 立定跳跃]
        note: ["Jumps 10 feet along or 5 up, with no run-up.", 无需助跑即可跳 10 尺远或 5 尺高。]
  giant_fire_beetle:
    name: [Giant Fire Beetle, 巨火甲虫]
    size: small
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 13, max_hp: 4, str: 8, dex: 10, con: 12, int: 1, wis: 7, cha: 3}
    hit_dice: 1d6+1
    speed: {walk: 30}
    senses: {blindsight: 30}
    traits:
      - name: [Illumination, 照明]
        note: ["Gives bright light for 10 feet, and dim for as far again.", 发出 10 尺明亮光照及其外 10 尺微光。]
    actions: {bite: {name: [Bite, 啃咬], attack: melee, bonus: 1, effects: [{damage: {slashing: 1d6-1}}]}}
  goat:
    name: [Goat, 山羊]
    size: medium
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 10, max_hp: 4, str: 12, dex: 10, con: 11, int: 2, wis: 10, cha: 5}
    hit_dice: 1d8
    speed: {walk: 40}
    traits:
      - name: [Charge, 冲锋]
        actions: [ram]
        adds: {damage: 1d4}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 10}, gives: [prone]}]}}
        only_if: charging
        once_a_turn: true
      - sure_footed
    actions: {ram: {name: [Ram, 冲撞], attack: melee, bonus: 3, effects: [{damage: {bludgeoning: 1d4+1}}]}}
  hawk:
    name: [Hawk, 鹰]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 13, max_hp: 1, str: 5, dex: 16, con: 8, int: 2, wis: 14, cha: 6, perception: 4}
    hit_dice: 1d4-1
    speed: {walk: 10, fly: 60}
    traits: [keen_sight]
    actions:
      talons: {name: [Talons, 禽爪], attack: melee, bonus: 5, effects: [{damage: {slashing: 1}}]}
  homunculus:
    name: [Homunculus, 人工生命体]
    size: tiny
    kind: construct
    challenge: 0
    xp: 10
    stats: {ac: 13, max_hp: 5, str: 4, dex: 15, con: 11, int: 10, wis: 10, cha: 7}
    hit_dice: 2d4
    speed: {walk: 20, fly: 40}
    senses: {darkvision: 60}
    languages: [understands the languages of its creator but can't speak, 懂创造者的语言但不会说]
    immune: [poison]
    never: [charmed, poisoned]
    traits: [telepathic_bond]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects:
          - {damage: {piercing: 1}}
          - {save: {stat: con_save, dc: 10}, gives: [poisoned], lasting: {rounds: 10}}
          - {only: {failed_by: 5}, gives: [poisoned, unconscious], lasting: {rounds: 50}}
        note: [The sleep lasts 1d10 minutes., 昏迷持续 1d10 分钟。]
  hyena:
    name: [Hyena, 鬣狗]
    size: medium
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 11, max_hp: 5, str: 11, dex: 13, con: 12, int: 2, wis: 12, cha: 5, perception: 3}
    hit_dice: 1d8+1
    speed: {walk: 50}
    traits: [pack_tactics]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 2, effects: [{damage: {piercing: 1d6}}]}
  jackal:
    name: [Jackal, 胡狼]
    size: small
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 12, max_hp: 3, str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6, perception: 3}
    hit_dice: 1d6
    speed: {walk: 40}
    traits: [keen_hearing_and_smell, pack_tactics]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 1, effects: [{damage: {piercing: 1d4-1}}]}
  lemure:
    name: [Lemure, 劣魔]
    size: medium
    kind: fiend
    challenge: 0
    xp: 10
    stats: {ac: 7, max_hp: 13, str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
    hit_dice: 3d8
    speed: {walk: 15}
    senses: {darkvision: 120}
    languages: [understands Infernal but can't speak, 懂炼狱语但不会说]
    immune: [fire, poison]
    resistant: [cold]
    never: [charmed, frightened, poisoned]
    traits:
      - devils_sight
      - name: [Hellish Rejuvenation, 地狱复生]
        note:
          - "Slain in the Hells, it is back in 1d10 days, unless a blessed good creature slew it or holy water wets the remains."
          - 死于九狱时 1d10 天后复生，除非被受祝福的善良生物所杀或遗骸被洒上圣水。
    actions: {fist: {name: [Fist, 拳击], attack: melee, bonus: 3, effects: [{damage: {bludgeoning: 1d4}}]}}
  lizard:
    name: [Lizard, 蜥蜴]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 10, max_hp: 2, str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 3}
    hit_dice: 1d4
    speed: {walk: 20, climb: 20}
    senses: {darkvision: 30}
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 0, effects: [{damage: {piercing: 1}}]}
  octopus:
    name: [Octopus, 章鱼]
    size: small
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 12, max_hp: 3, str: 4, dex: 15, con: 11, int: 3, wis: 10, cha: 4, perception: 2, stealth: 4}
    hit_dice: 1d6
    speed: {walk: 5, swim: 30}
    senses: {darkvision: 30}
    traits:
      - {name: [Hold Breath, 屏息], note: [Goes 30 minutes without breathing., 可屏息 30 分钟。]}
      - underwater_camouflage
      - water_breathing
    actions:
      tentacles:
        name: [Tentacles, 触手]
        attack: melee
        bonus: 4
        effects: [{damage: {bludgeoning: 1}}, {gives: [grappled], lasting: {escape: 10}}]
        grips: 1
      ink_cloud:
        name: [Ink Cloud, 墨云]
        reach: self
        side: ally
        uses: {per: short}
        by_hand:
          - "Under water, ink blocks sight for 5 feet around it for a minute, and it may Dash as a bonus action."
          - 在水下，墨汁遮蔽周围 5 尺一分钟，随后它可用附赠动作疾走。
  owl:
    name: [Owl, 猫头鹰]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 11, max_hp: 1, str: 3, dex: 13, con: 8, int: 2, wis: 12, cha: 7, perception: 3, stealth: 3}
    hit_dice: 1d4-1
    speed: {walk: 5, fly: 60}
    senses: {darkvision: 120}
    traits: [flyby, keen_hearing_and_sight]
    actions:
      talons: {name: [Talons, 禽爪], attack: melee, bonus: 3, effects: [{damage: {slashing: 1}}]}
  quipper:
    name: [Quipper, 食人鱼]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 13, max_hp: 1, str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
    hit_dice: 1d4-1
    speed: {swim: 40}
    senses: {darkvision: 60}
    traits: [blood_frenzy, water_breathing]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 1}}]}
  rat:
    name: [Rat, 老鼠]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 10, max_hp: 1, str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4}
    hit_dice: 1d4-1
    speed: {walk: 20}
    senses: {darkvision: 30}
    traits: [keen_smell]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 0, effects: [{damage: {piercing: 1}}]}
  raven:
    name: [Raven, 渡鸦]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 12, max_hp: 1, str: 2, dex: 14, con: 8, int: 2, wis: 12, cha: 6, perception: 3}
    hit_dice: 1d4-1
    speed: {walk: 10, fly: 50}
    traits:
      - name: [Mimicry, 拟声]
        note: [Imitates sounds; a DC 10 Insight check sees through it., 能模仿声音；通过 DC 10 洞悉检定可识破。]
    actions: {beak: {name: [Beak, 喙啄], attack: melee, bonus: 4, effects: [{damage: {piercing: 1}}]}}
  scorpion:
    name: [Scorpion, 蝎子]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 11, max_hp: 1, str: 2, dex: 11, con: 8, int: 1, wis: 8, cha: 2}
    hit_dice: 1d4-1
    speed: {walk: 10}
    senses: {blindsight: 10}
    actions:
      sting:
        name: [Sting, 蛰刺]
        attack: melee
        bonus: 2
        effects: [{damage: {piercing: 1}}, {save: {stat: con_save, dc: 9, halves: true}, damage: {poison: 1d8}}]
  sea_horse:
    name: [Sea Horse, 海马]
    size: tiny
    kind: beast
    challenge: 0
    xp: 0
    stats: {ac: 11, max_hp: 1, str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2}
    hit_dice: 1d4-1
    speed: {swim: 20}
    traits: [water_breathing]
  shrieker:
    name: [Shrieker, 尖叫蕈]
    size: medium
    kind: plant
    challenge: 0
    xp: 10
    stats: {ac: 5, max_hp: 13, str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
    hit_dice: 3d8
    speed: {walk: 0}
    senses: {blindsight: 30}
    never: [blinded, frightened]
    traits: [false_appearance]
    actions:
      shriek:
        name: [Shriek, 尖叫]
        cost: reaction
        reach: self
        side: ally
        note:
          - "Screams, heard 300 feet off, while a creature or bright light is within 30 feet and for 1d4 turns after."
          - 30 尺内有生物或亮光时尖叫，300 尺内可闻；对方离开后再持续 1d4 回合。
  spider:
    name: [Spider, 蜘蛛]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 12, max_hp: 1, str: 2, dex: 14, con: 8, int: 1, wis: 10, cha: 2, stealth: 4}
    hit_dice: 1d4-1
    speed: {walk: 20, climb: 20}
    senses: {darkvision: 30}
    traits: [spider_climb, web_sense, web_walker]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects: [{damage: {piercing: 1}}, {save: {stat: con_save, dc: 9}, damage: {poison: 1d4}}]
  vulture:
    name: [Vulture, 秃鹫]
    size: medium
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 10, max_hp: 5, str: 7, dex: 10, con: 13, int: 2, wis: 12, cha: 4, perception: 3}
    hit_dice: 1d8+1
    speed: {walk: 10, fly: 50}
    traits: [keen_sight_and_smell, pack_tactics]
    actions:
      beak: {name: [Beak, 喙啄], attack: melee, bonus: 2, effects: [{damage: {piercing: 1d4}}]}
  weasel:
    name: [Weasel, 鼬]
    size: tiny
    kind: beast
    challenge: 0
    xp: 10
    stats: {ac: 13, max_hp: 1, str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3, perception: 3, stealth: 5}
    hit_dice: 1d4-1
    speed: {walk: 30}
    traits: [keen_hearing_and_smell]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 1}}]}
  bandit:
    name: [Bandit, 强盗]
    size: medium
    kind: humanoid
    challenge: 0.125
    xp: 25
    stats: {ac: 12, max_hp: 11, str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
    hit_dice: 2d8+2
    speed: {walk: 30}
    languages: [any one language (usually Common), 任意一种语言（多为通用语）]
    actions:
      scimitar: {name: [Scimitar, 弯刀], attack: melee, bonus: 3, effects: [{damage: {slashing: 1d6+1}}]}
      light_crossbow:
        name: [Light Crossbow, 轻弩]
        attack: ranged
        bonus: 3
        reach: far
        effects: [{damage: {piercing: 1d8+1}}]
  blood_hawk:
    name: [Blood Hawk, 血鹰]
    size: small
    kind: beast
    challenge: 0.125
    xp: 25
    stats: {ac: 12, max_hp: 7, str: 6, dex: 14, con: 10, int: 3, wis: 14, cha: 5, perception: 4}
    hit_dice: 2d6
    speed: {walk: 10, fly: 60}
    traits: [keen_sight, pack_tactics]
    actions:
      beak: {name: [Beak, 喙啄], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d4+2}}]}
  camel:
    name: [Camel, 骆驼]
    size: large
    kind: beast
    challenge: 0.125
    xp: 25
    stats: {ac: 9, max_hp: 15, str: 16, dex: 8, con: 14, int: 2, wis: 8, cha: 5}
    hit_dice: 2d10+4
    speed: {walk: 50}
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {bludgeoning: 1d4}}]}
  cultist:
    name: [Cultist, 邪教徒]
    size: medium
    kind: humanoid
    challenge: 0.125
    xp: 25
    stats: {ac: 12, max_hp: 9, str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10, deception: 2, religion: 2}
    hit_dice: 2d8
    speed: {walk: 30}
    languages: [any one language (usually Common), 任意一种语言（多为通用语）]
    traits: [dark_devotion]
    actions:
      scimitar: {name: [Scimitar, 弯刀], attack: melee, bonus: 3, effects: [{damage: {slashing: 1d6+1}}]}
  flying_snake:
    name: [Flying Snake, 飞蛇]
    size: tiny
    kind: beast
    challenge: 0.125
    xp: 25
    stats: {ac: 14, max_hp: 5, str: 4, dex: 18, con: 11, int: 2, wis: 12, cha: 5}
    hit_dice: 2d4
    speed: {walk: 30, fly: 60, swim: 30}
    senses: {blindsight: 10}
    traits: [flyby]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 6, effects: [{damage: {piercing: 1, poison: 3d4}}]}
  giant_crab:
    name: [Giant Crab, 巨蟹]
    size: medium
    kind: beast
    challenge: 0.125
    xp: 25
    stats: {ac: 15, max_hp: 13, str: 13, dex: 15, con: 11, int: 1, wis: 9, cha: 3, stealth: 4}
    hit_dice: 3d8
    speed: {walk: 30, swim: 30}
    senses: {blindsight: 30}
    traits: [amphibious]
    actions:
      claw:
        name: [Claw, 爪击]
        attack: melee
        bonus: 3
        effects: [{damage: {bludgeoning: 1d6+1}}, {gives: [grappled], lasting: {escape: 11}}]
        grips: 2
  giant_rat:
    name: [Giant Rat, 巨鼠]
    size: small
    kind: beast
    challenge: 0.125
    xp: 25
    stats: {ac: 12, max_hp: 7, str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
    hit_dice: 2d6
    speed: {walk: 30}
    senses: {darkvision: 60}
    traits: [keen_smell, pack_tactics]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d4+2}}]}
  giant_rat_diseased:
    name: [Giant Rat (Diseased), 染病巨鼠]
    size: small
    kind: beast
    challenge: 0.125
    xp: 25
    stats: {ac: 12, max_hp: 7, str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
    hit_dice: 2d6
    speed: {walk: 30}
    senses: {darkvision: 60}
    traits: [keen_smell, pack_tactics]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects: [{damage: {piercing: 1d4+2}}, {save: {stat: con_save, dc: 10}, gives: [diseased]}]
        note:
          - "Until cured, only magic heals them, and their maximum HP falls by 1d6 a day; at 0 they die."
          - 治愈前只能靠魔法恢复生命值，且生命值上限每天降低 1d6，降至 0 即死亡。
  giant_weasel:
    name: [Giant Weasel, 巨鼬]
    size: medium
    kind: beast
    challenge: 0.125
    xp: 25
    stats: {ac: 13, max_hp: 9, str: 11, dex: 16, con: 10, int: 4, wis: 12, cha: 5, perception: 3, stealth: 5}
    hit_dice: 2d8
    speed: {walk: 40}
    senses: {darkvision: 60}
    traits: [keen_hearing_and_smell]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d4+3}}]}
  guard:
    name: [Guard, 警卫]
    size: medium
    kind: humanoid
    challenge: 0.125
    xp: 25
    stats: {ac: 16, max_hp: 11, str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10, perception: 2}
    hit_dice: 2d8+2
    speed: {walk: 30}
    languages: [any one language (usually Common), 任意一种语言（多为通用语）]
    actions:
      spear: {name: [Spear, 矛], attack: either, bonus: 3, reach: near, effects: [{damage: {piercing: 1d6+1}}]}
      spear_two_handed:
        name: [Spear (two-handed), 矛（双手）]
        attack: melee
        bonus: 3
        effects: [{damage: {piercing: 1d8+1}}]
  kobold:
    name: [Kobold, 狗头人]
    size: small
    kind: humanoid
    challenge: 0.125
    xp: 25
    stats: {ac: 12, max_hp: 5, str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
    hit_dice: 2d6-2
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: ["Common, Draconic", 通用语，龙语]
    traits: [sunlight_sensitivity, pack_tactics]
    actions:
      dagger: {name: [Dagger, 匕首], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d4+2}}]}
      sling: {name: [Sling, 投石索], attack: ranged, bonus: 4, reach: near, effects: [{damage: {bludgeoning: 1d4+2}}]}
  mastiff:
    name: [Mastiff, 獒犬]
    size: medium
    kind: beast
    challenge: 0.125
    xp: 25
    stats: {ac: 12, max_hp: 5, str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 7, perception: 3}
    hit_dice: 1d8+1
    speed: {walk: 40}
    traits: [keen_hearing_and_smell]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 3
        effects: [{damage: {piercing: 1d6+1}}, {save: {stat: str_save, dc: 11}, gives: [prone]}]
  merfolk:
    name: [Merfolk, 人鱼]
    size: medium
    kind: humanoid
    challenge: 0.125
    xp: 25
    stats: {ac: 11, max_hp: 11, str: 10, dex: 13, con: 12, int: 11, wis: 11, cha: 12, perception: 2}
    hit_dice: 2d8+2
    speed: {walk: 10, swim: 40}
    languages: ["Aquan, Common", 水族语，通用语]
    traits: [amphibious]
    actions:
      spear: {name: [Spear, 矛], attack: either, bonus: 2, reach: near, effects: [{damage: {piercing: 1d6}}]}
      spear_two_handed:
        name: [Spear (two-handed), 矛（双手）]
        attack: melee
        bonus: 2
        effects: [{damage: {piercing: 1d8}}]
  mule:
    name: [Mule, 骡子]
    size: medium
    kind: beast
    challenge: 0.125
    xp: 25
    stats: {ac: 10, max_hp: 11, str: 14, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
    hit_dice: 2d8+2
    speed: {walk: 40}
    traits:
      - {name: [Beast of Burden, 驮兽], note: [Carries as much as a Large beast., 负重按大型生物计算。]}
      - sure_footed
    actions: {hooves: {name: [Hooves, 蹄击], attack: melee, bonus: 2, effects: [{damage: {bludgeoning: 1d4+2}}]}}
  noble:
    name: [Noble, 贵族]
    size: medium
    kind: humanoid
    challenge: 0.125
    xp: 25
    stats: {ac: 15, max_hp: 9, str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16, deception: 5, insight: 4, persuasion: 5}
    hit_dice: 2d8
    speed: {walk: 30}
    languages: [any two languages, 任意两种语言]
    actions:
      rapier: {name: [Rapier, 刺剑], attack: melee, bonus: 3, effects: [{damage: {piercing: 1d8+1}}]}
      parry:
        name: [Parry, 格挡]
        cost: reaction
        reach: self
        side: ally
        when: hit_in_melee
        effects: [{gives: [parrying_2], lasting: {until: own_start, ends_on: [attacked]}}]
  poisonous_snake:
    name: [Poisonous Snake, 毒蛇]
    size: tiny
    kind: beast
    challenge: 0.125
    xp: 25
    stats: {ac: 13, max_hp: 2, str: 2, dex: 16, con: 11, int: 1, wis: 10, cha: 3}
    hit_dice: 1d4
    speed: {walk: 30, swim: 30}
    senses: {blindsight: 10}
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 5
        effects: [{damage: {piercing: 1}}, {save: {stat: con_save, dc: 10, halves: true}, damage: {poison: 2d4}}]
  pony:
    name: [Pony, 矮种马]
    size: medium
    kind: beast
    challenge: 0.125
    xp: 25
    stats: {ac: 10, max_hp: 11, str: 15, dex: 10, con: 13, int: 2, wis: 11, cha: 7}
    hit_dice: 2d8+2
    speed: {walk: 40}
    actions:
      hooves: {name: [Hooves, 蹄击], attack: melee, bonus: 4, effects: [{damage: {bludgeoning: 2d4+2}}]}
  stirge:
    name: [Stirge, 蚊蝠]
    size: tiny
    kind: beast
    challenge: 0.125
    xp: 25
    stats: {ac: 14, max_hp: 2, str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}
    hit_dice: 1d4
    speed: {walk: 10, fly: 40}
    senses: {darkvision: 60}
    actions:
      blood_drain:
        name: [Blood Drain, 吸血]
        attack: melee
        bonus: 5
        effects: [{damage: {piercing: 1d4+3}}]
        by_hand:
          - "It clings on, and instead of attacking drains 1d4+3 HP as each of its turns starts. It leaves after 10 HP, or when anyone spends an action to pull it off."
          - 命中后附着，不再攻击，改为每回合开始吸取 1d4+3 生命值；吸满 10 点或有人用动作扯下时脱离。
  tribal_warrior:
    name: [Tribal Warrior, 部落战士]
    size: medium
    kind: humanoid
    challenge: 0.125
    xp: 25
    stats: {ac: 12, max_hp: 11, str: 13, dex: 11, con: 12, int: 8, wis: 11, cha: 8}
    hit_dice: 2d8+2
    speed: {walk: 30}
    languages: [any one language, 任意一种语言]
    traits: [pack_tactics]
    actions:
      spear: {name: [Spear, 矛], attack: either, bonus: 3, reach: near, effects: [{damage: {piercing: 1d6+1}}]}
      spear_two_handed:
        name: [Spear (two-handed), 矛（双手）]
        attack: melee
        bonus: 3
        effects: [{damage: {piercing: 1d8+1}}]
  acolyte:
    name: [Acolyte, 侍僧]
    size: medium
    kind: humanoid
    challenge: 0.25
    xp: 50
    stats: {ac: 10, max_hp: 9, str: 10, dex: 10, con: 10, int: 10, wis: 14, cha: 11, medicine: 4, religion: 2}
    hit_dice: 2d8
    speed: {walk: 30}
    languages: [any one language (usually Common), 任意一种语言（多为通用语）]
    actions:
      club: {name: [Club, 短棒], attack: melee, bonus: 2, effects: [{damage: {bludgeoning: 1d4}}]}
    casting: [{dc: 12, bonus: 4, slots: [3], spells: [light, sacred_flame, thaumaturgy, bless, cure_wounds, sanctuary]}]
  axe_beak:
    name: [Axe Beak, 斧嘴鸟]
    size: large
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 11, max_hp: 19, str: 14, dex: 12, con: 12, int: 2, wis: 10, cha: 5}
    hit_dice: 3d10+3
    speed: {walk: 50}
    actions:
      beak: {name: [Beak, 喙啄], attack: melee, bonus: 4, effects: [{damage: {slashing: 1d8+2}}]}
  blink_dog:
    name: [Blink Dog, 闪现犬]
    size: medium
    kind: fey
    challenge: 0.25
    xp: 50
    stats: {ac: 13, max_hp: 22, str: 12, dex: 17, con: 12, int: 10, wis: 13, cha: 11, perception: 3, stealth: 5}
    hit_dice: 4d8+4
    speed: {walk: 40}
    languages: ["Blink Dog, understands Sylvan but can't speak it", 闪现犬语，懂木族语但不会说]
    traits: [keen_hearing_and_smell]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 3, effects: [{damage: {piercing: 1d6+1}}]}
      teleport:
        name: [Teleport, 传送]
        reach: self
        side: ally
        uses: {recharge: 4}
        effects: [{moves: free}]
        by_hand: [It may bite once before or after., 传送前或后可啃咬一次。]
  boar:
    name: [Boar, 野猪]
    size: medium
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 11, max_hp: 11, str: 13, dex: 11, con: 12, int: 2, wis: 9, cha: 5}
    hit_dice: 2d8+2
    speed: {walk: 40}
    traits:
      - name: [Charge, 冲锋]
        actions: [tusk]
        adds: {damage: 1d6}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 11}, gives: [prone]}]}}
        only_if: charging
        once_a_turn: true
      - {name: [Relentless, 不屈], uses: {per: short}, endures: {most: 7}}
    actions: {tusk: {name: [Tusk, 獠牙], attack: melee, bonus: 3, effects: [{damage: {slashing: 1d6+1}}]}}
  constrictor_snake:
    name: [Constrictor Snake, 蟒蛇]
    size: large
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 12, max_hp: 13, str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
    hit_dice: 2d10+2
    speed: {walk: 30, swim: 30}
    senses: {blindsight: 10}
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
      constrict:
        name: [Constrict, 绞缠]
        attack: melee
        bonus: 4
        effects: [{damage: {bludgeoning: 1d8+2}}, {gives: [grappled, restrained], lasting: {escape: 14}}]
        grips: 1
  draft_horse:
    name: [Draft Horse, 驮用马]
    size: large
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 10, max_hp: 19, str: 18, dex: 10, con: 12, int: 2, wis: 11, cha: 7}
    hit_dice: 3d10+3
    speed: {walk: 40}
    actions:
      hooves: {name: [Hooves, 蹄击], attack: melee, bonus: 6, effects: [{damage: {bludgeoning: 2d4+4}}]}
  dretch:
    name: [Dretch, 怯魔]
    size: small
    kind: fiend
    challenge: 0.25
    xp: 50
    stats: {ac: 11, max_hp: 18, str: 11, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
    hit_dice: 4d6+4
    speed: {walk: 20}
    senses: {darkvision: 60}
    languages:
      - "Abyssal, telepathy 60 ft. (works only with creatures that understand Abyssal)"
      - 深渊语，心灵感应60尺（仅限懂深渊语者）
    immune: [poison]
    resistant: [cold, fire, lightning]
    never: [poisoned]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 2, effects: [{damage: {piercing: 1d6}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 2, effects: [{damage: {slashing: 2d4}}]}
      fetid_cloud:
        name: [Fetid Cloud, 恶臭之云]
        targets: area
        uses: {per: long}
        effects: [{save: {stat: con_save, dc: 11}, gives: [nauseated], lasting: {until: target_start}}]
        by_hand: [The gas stays a minute; save on starting a turn in it., 毒气停留一分钟；在其中开始回合须再豁免。]
    multiattack: [{bite: 1, claws: 1}]
  drow:
    name: [Drow, 卓尔]
    size: medium
    kind: humanoid
    challenge: 0.25
    xp: 50
    stats: {ac: 15, max_hp: 13, str: 10, dex: 14, con: 10, int: 11, wis: 11, cha: 12, perception: 2, stealth: 4}
    hit_dice: 3d8
    speed: {walk: 30}
    senses: {darkvision: 120}
    languages: ["Elvish, Undercommon", 精灵语，地底通用语]
    traits: [fey_ancestry, sunlight_sensitivity]
    actions:
      shortsword: {name: [Shortsword, 短剑], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
      hand_crossbow:
        name: [Hand Crossbow, 手弩]
        attack: ranged
        bonus: 4
        reach: near
        effects:
          - {damage: {piercing: 1d6+2}}
          - {save: {stat: con_save, dc: 13}, gives: [poisoned], lasting: {rounds: 600}}
          - {only: {failed_by: 5}, gives: [unconscious], lasting: {rounds: 600, ends_on: [hurt, woken]}}
    casting: [{dc: 11, bonus: 3, at_will: [dancing_lights], daily: {darkness: 1, faerie_fire: 1}}]
  elk:
    name: [Elk, 麋鹿]
    size: large
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 10, max_hp: 13, str: 16, dex: 10, con: 12, int: 2, wis: 10, cha: 6}
    hit_dice: 2d10+2
    speed: {walk: 50}
    traits:
      - name: [Charge, 冲锋]
        actions: [ram]
        adds: {damage: 2d6}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 13}, gives: [prone]}]}}
        only_if: charging
        once_a_turn: true
    actions:
      ram: {name: [Ram, 冲撞], attack: melee, bonus: 5, effects: [{damage: {bludgeoning: 1d6+3}}]}
      hooves:
        name: [Hooves, 蹄击]
        attack: melee
        bonus: 5
        effects: [{only: {with_condition: prone}, damage: {bludgeoning: 2d4+3}}]
  flying_sword:
    name: [Flying Sword, 飞剑]
    size: small
    kind: construct
    challenge: 0.25
    xp: 50
    stats: {ac: 17, max_hp: 17, str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1, dex_save: 4}
    hit_dice: 5d6
    speed: {walk: 0, hover: 50}
    senses: {blindsight: 60}
    immune: [poison, psychic]
    never: [blinded, charmed, frightened, paralyzed, petrified, poisoned]
    traits: [antimagic_susceptibility, false_appearance]
    actions:
      longsword: {name: [Longsword, 长剑], attack: melee, bonus: 3, effects: [{damage: {slashing: 1d8+1}}]}
  giant_badger:
    name: [Giant Badger, 巨獾]
    size: medium
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 10, max_hp: 13, str: 13, dex: 10, con: 15, int: 2, wis: 12, cha: 5}
    hit_dice: 2d8+4
    speed: {walk: 30, burrow: 10}
    senses: {darkvision: 30}
    traits: [keen_smell]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 3, effects: [{damage: {piercing: 1d6+1}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 3, effects: [{damage: {slashing: 2d4+1}}]}
    multiattack: [{bite: 1, claws: 1}]
  giant_bat:
    name: [Giant Bat, 巨蝙蝠]
    size: large
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 13, max_hp: 22, str: 15, dex: 16, con: 11, int: 2, wis: 12, cha: 6}
    hit_dice: 4d10
    speed: {walk: 10, fly: 60}
    senses: {blindsight: 60}
    traits: [echolocation, keen_hearing]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
  giant_centipede:
    name: [Giant Centipede, 巨蜈蚣]
    size: small
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 13, max_hp: 4, str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
    hit_dice: 1d6+1
    speed: {walk: 30, climb: 30}
    senses: {blindsight: 30}
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects:
          - {damage: {piercing: 1d4+2}}
          - {save: {stat: con_save, dc: 11}, damage: {poison: 3d6}}
          - {only: {felled: true}, life: stabilises, gives: [poisoned, paralyzed], lasting: {rounds: 600}}
  giant_frog:
    name: [Giant Frog, 巨蛙]
    size: medium
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 11, max_hp: 18, str: 12, dex: 13, con: 11, int: 2, wis: 10, cha: 3, perception: 2, stealth: 3}
    hit_dice: 4d8
    speed: {walk: 30, swim: 30}
    senses: {darkvision: 30}
    traits:
      - amphibious
      - name: [Standing Leap, 立定跳跃]
        note: ["Jumps 20 feet along or 10 up, with no run-up.", 无需助跑即可跳 20 尺远或 10 尺高。]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 3
        effects: [{damage: {piercing: 1d6+1}}, {gives: [grappled, restrained], lasting: {escape: 11}}]
        grips: 1
      swallow:
        name: [Swallow, 吞咽]
        attack: melee
        bonus: 3
        effects:
          - only: {largest: small, with_condition: grappled}
            damage: {piercing: 1d6+1}
            gives: [swallowed, digested_2d4]
            removes: [grappled, restrained]
        grips: 1
  giant_lizard:
    name: [Giant Lizard, 巨蜥蜴]
    size: large
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 12, max_hp: 19, str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
    hit_dice: 3d10+3
    speed: {walk: 30, climb: 30}
    senses: {darkvision: 30}
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d8+2}}]}
  giant_owl:
    name: [Giant Owl, 巨猫头鹰]
    size: large
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 12, max_hp: 19, str: 13, dex: 15, con: 12, int: 8, wis: 13, cha: 10, perception: 5, stealth: 4}
    hit_dice: 3d10+3
    speed: {walk: 5, fly: 60}
    senses: {darkvision: 120}
    languages: ["Giant Owl, understands Common, Elvish, and Sylvan but can't speak", 巨猫头鹰语，懂通用语、精灵语、木族语但不会说]
    traits: [flyby, keen_hearing_and_sight]
    actions:
      talons: {name: [Talons, 禽爪], attack: melee, bonus: 3, effects: [{damage: {slashing: 2d6+1}}]}
  giant_poisonous_snake:
    name: [Giant Poisonous Snake, 巨毒蛇]
    size: medium
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 14, max_hp: 11, str: 10, dex: 18, con: 13, int: 2, wis: 10, cha: 3, perception: 2}
    hit_dice: 2d8+2
    speed: {walk: 30, swim: 30}
    senses: {blindsight: 10}
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 6
        effects: [{damage: {piercing: 1d4+4}}, {save: {stat: con_save, dc: 11, halves: true}, damage: {poison: 3d6}}]
  giant_wolf_spider:
    name: [Giant Wolf Spider, 巨狼蛛]
    size: medium
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 13, max_hp: 11, str: 12, dex: 16, con: 13, int: 3, wis: 12, cha: 4, perception: 3, stealth: 7}
    hit_dice: 2d8+2
    speed: {walk: 40, climb: 40}
    senses: {blindsight: 10, darkvision: 60}
    traits: [spider_climb, web_sense, web_walker]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 3
        effects:
          - {damage: {piercing: 1d6+1}}
          - {save: {stat: con_save, dc: 11, halves: true}, damage: {poison: 2d6}}
          - {only: {felled: true}, life: stabilises, gives: [poisoned, paralyzed], lasting: {rounds: 600}}
  goblin:
    name: [Goblin, 地精, 哥布林]
    size: small
    kind: humanoid
    challenge: 0.25
    xp: 50
    stats: {ac: 15, max_hp: 7, str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8, stealth: 6}
    hit_dice: 2d6
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: ["Common, Goblin", 通用语，地精语]
    traits: [{name: [Nimble Escape, 灵巧脱逃], as_bonus: [disengage, hide]}]
    actions:
      scimitar: {name: [Scimitar, 弯刀], attack: melee, bonus: 4, effects: [{damage: {slashing: 1d6+2}}]}
      shortbow: {name: [Shortbow, 短弓], attack: ranged, bonus: 4, reach: far, effects: [{damage: {piercing: 1d6+2}}]}
  grimlock:
    name: [Grimlock, 石盲蛮族]
    size: medium
    kind: humanoid
    challenge: 0.25
    xp: 50
    stats: {ac: 11, max_hp: 11, str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6, athletics: 5, perception: 3, stealth: 3}
    hit_dice: 2d8+2
    speed: {walk: 30}
    senses: {blindsight: 30}
    languages: [Undercommon, 地底通用语]
    never: [blinded]
    traits:
      - name: [Blind Senses, 盲眼感官]
        by_hand: [It has no blindsight if it can neither hear nor smell., 既听不见又闻不到时失去盲视。]
      - keen_hearing_and_smell
      - stone_camouflage
    actions:
      spiked_bone_club:
        name: [Spiked Bone Club, 钉刺骨棒]
        attack: melee
        bonus: 5
        effects: [{damage: {bludgeoning: 1d4+3, piercing: 1d4}}]
  panther:
    name: [Panther, 黑豹]
    size: medium
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 12, max_hp: 13, str: 14, dex: 15, con: 10, int: 3, wis: 14, cha: 7, perception: 4, stealth: 6}
    hit_dice: 3d8
    speed: {walk: 50, climb: 40}
    traits:
      - keen_smell
      - name: [Pounce, 猛扑]
        actions: [claw]
        triggers:
          hits:
            effects: [{save: {stat: str_save, dc: 12}, gives: [prone]}, {only: {with_condition: prone}, then: bite}]
        only_if: charging
        once_a_turn: true
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 4, effects: [{damage: {slashing: 1d4+2}}]}
  pseudodragon:
    name: [Pseudodragon, 伪龙]
    size: tiny
    kind: dragon
    challenge: 0.25
    xp: 50
    stats: {ac: 13, max_hp: 7, str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10, perception: 3, stealth: 4}
    hit_dice: 2d4+2
    speed: {walk: 15, fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    languages: [understands Common and Draconic but can't speak, 懂通用语、龙语但不会说]
    traits:
      - name: [Keen Senses, 敏锐感官]
        edge: {perception: 1}
        note: ["Only by sight, hearing or smell.", 仅限依靠视觉、听觉或嗅觉时。]
      - magic_resistance
      - limited_telepathy
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d4+2}}]}
      sting:
        name: [Sting, 蛰刺]
        attack: melee
        bonus: 4
        effects:
          - {damage: {piercing: 1d4+2}}
          - {save: {stat: con_save, dc: 11}, gives: [poisoned], lasting: {rounds: 600}}
          - {only: {failed_by: 5}, gives: [unconscious], lasting: {rounds: 600, ends_on: [hurt, woken]}}
  riding_horse:
    name: [Riding Horse, 乘用马]
    size: large
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 10, max_hp: 13, str: 16, dex: 10, con: 12, int: 2, wis: 11, cha: 7}
    hit_dice: 2d10+2
    speed: {walk: 60}
    actions:
      hooves: {name: [Hooves, 蹄击], attack: melee, bonus: 5, effects: [{damage: {bludgeoning: 2d4+3}}]}
  skeleton:
    name: [Skeleton, 骷髅]
    size: medium
    kind: undead
    challenge: 0.25
    xp: 50
    stats: {ac: 13, max_hp: 13, str: 10, dex: 14, con: 15, int: 6, wis: 8, cha: 5}
    hit_dice: 2d8+4
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [understands all languages it spoke in life but can't speak, 懂生前所会的语言但不会说]
    immune: [poison]
    vulnerable: [bludgeoning]
    never: [poisoned, exhaustion]
    actions:
      shortsword: {name: [Shortsword, 短剑], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
      shortbow: {name: [Shortbow, 短弓], attack: ranged, bonus: 4, reach: far, effects: [{damage: {piercing: 1d6+2}}]}
  sprite:
    name: [Sprite, 小妖精]
    size: tiny
    kind: fey
    challenge: 0.25
    xp: 50
    stats: {ac: 15, max_hp: 2, str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11, perception: 3, stealth: 8}
    hit_dice: 1d4
    speed: {walk: 10, fly: 40}
    languages: ["Common, Elvish, Sylvan", 通用语，精灵语，木族语]
    actions:
      longsword: {name: [Longsword, 长剑], attack: melee, bonus: 2, effects: [{damage: {slashing: 1}}]}
      shortbow:
        name: [Shortbow, 短弓]
        attack: ranged
        bonus: 6
        reach: far
        effects:
          - {damage: {piercing: 1}}
          - {save: {stat: con_save, dc: 10}, gives: [poisoned], lasting: {rounds: 10}}
          - {only: {failed_by: 5}, gives: [unconscious], lasting: {rounds: 10, ends_on: [hurt, woken]}}
      heart_sight:
        name: [Heart Sight, 观心]
        note:
          - "A touch tells it their mood and, unless they pass a DC 10 Cha save, their alignment. Celestials, fiends and undead always fail."
          - 触碰即知对方情绪；对方 DC 10 魅力豁免失败则还得知阵营。天界生物、邪魔与不死生物必定失败。
      invisibility:
        name: [Invisibility, 隐形]
        reach: self
        side: ally
        effects: [{to: self, gives: [invisible], lasting: {ends_on: [harms, casts]}}]
        concentration: true
  steam_mephit:
    name: [Steam Mephit, 蒸汽魔蝠]
    size: small
    kind: elemental
    challenge: 0.25
    xp: 50
    stats: {ac: 10, max_hp: 21, str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12}
    hit_dice: 6d6
    speed: {walk: 30, fly: 30}
    senses: {darkvision: 60}
    languages: ["Aquan, Ignan", 水族语，火族语]
    immune: [fire, poison]
    never: [poisoned]
    traits:
      - name: [Death Burst, 死亡爆裂]
        triggers: {death: {targets: area, effects: [{save: {stat: dex_save, dc: 10}, damage: {fire: 1d8}}]}}
    actions:
      claws: {name: [Claws, 爪击], attack: melee, bonus: 2, effects: [{damage: {slashing: 1d4, fire: 1d4}}]}
      steam_breath:
        name: [Steam Breath, 蒸汽吐息]
        reach: near
        targets: area
        uses: {recharge: 6}
        effects: [{save: {stat: dex_save, dc: 10, halves: true}, damage: {fire: 1d8}}]
    casting: [{dc: 11, bonus: 3, daily: {blur: 1}}]
  swarm_of_bats:
    name: [Swarm of Bats, 蝙蝠集群]
    size: medium
    kind: swarm
    challenge: 0.25
    xp: 50
    stats: {ac: 12, max_hp: 22, str: 5, dex: 15, con: 10, int: 2, wis: 12, cha: 4}
    hit_dice: 5d8
    speed: {walk: 0, fly: 30}
    senses: {blindsight: 60}
    resistant: [bludgeoning, piercing, slashing]
    never: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [echolocation, keen_hearing, swarm]
    actions:
      bites:
        name: [Bites, 啃咬]
        attack: melee
        bonus: 4
        effects: [{damage: {piercing: 2d4}, when_bloodied: {piercing: 1d4}}]
  swarm_of_rats:
    name: [Swarm of Rats, 老鼠集群, 鼠群]
    size: medium
    kind: swarm
    challenge: 0.25
    xp: 50
    stats: {ac: 10, max_hp: 24, str: 9, dex: 11, con: 9, int: 2, wis: 10, cha: 3}
    hit_dice: 7d8-7
    speed: {walk: 30}
    senses: {darkvision: 30}
    resistant: [bludgeoning, piercing, slashing]
    never: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [keen_smell, swarm]
    actions:
      bites:
        name: [Bites, 啃咬]
        attack: melee
        bonus: 2
        effects: [{damage: {piercing: 2d6}, when_bloodied: {piercing: 1d6}}]
  swarm_of_ravens:
    name: [Swarm of Ravens, 渡鸦集群]
    size: medium
    kind: swarm
    challenge: 0.25
    xp: 50
    stats: {ac: 12, max_hp: 24, str: 6, dex: 14, con: 8, int: 3, wis: 12, cha: 6, perception: 5}
    hit_dice: 7d8-7
    speed: {walk: 10, fly: 50}
    resistant: [bludgeoning, piercing, slashing]
    never: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm]
    actions:
      beaks:
        name: [Beaks, 喙啄]
        attack: melee
        bonus: 4
        effects: [{damage: {piercing: 2d6}, when_bloodied: {piercing: 1d6}}]
  violet_fungus:
    name: [Violet Fungus, 紫蕈]
    size: medium
    kind: plant
    challenge: 0.25
    xp: 50
    stats: {ac: 5, max_hp: 18, str: 3, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
    hit_dice: 4d8
    speed: {walk: 5}
    senses: {blindsight: 30}
    never: [blinded, frightened]
    traits:
      - false_appearance
      - {name: [Multiattack, 多重攻击], by_hand: [Roll 1d4 for how many times it touches., 掷 1d4 决定触碰次数。]}
    actions:
      rotting_touch: {name: [Rotting Touch, 腐烂之触], attack: melee, bonus: 2, effects: [{damage: {necrotic: 1d8}}]}
    multiattack: [{rotting_touch: 2}]
  wolf:
    name: [Wolf, 狼]
    size: medium
    kind: beast
    challenge: 0.25
    xp: 50
    stats: {ac: 13, max_hp: 11, str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6, perception: 3, stealth: 4}
    hit_dice: 2d8+2
    speed: {walk: 40}
    traits: [keen_hearing_and_smell, pack_tactics]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects: [{damage: {piercing: 2d4+2}}, {save: {stat: str_save, dc: 11}, gives: [prone]}]
  zombie:
    name: [Zombie, 僵尸, 丧尸]
    size: medium
    kind: undead
    challenge: 0.25
    xp: 50
    stats: {ac: 8, max_hp: 22, str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5, wis_save: 0}
    hit_dice: 3d8+9
    speed: {walk: 20}
    senses: {darkvision: 60}
    languages: [understands all languages it spoke in life but can't speak, 懂生前所会的语言但不会说]
    immune: [poison]
    never: [poisoned]
    traits: [undead_fortitude]
    actions:
      slam: {name: [Slam, 猛击], attack: melee, bonus: 3, effects: [{damage: {bludgeoning: 1d6+1}}]}
  ape:
    name: [Ape, 猿]
    size: medium
    kind: beast
    challenge: 0.5
    xp: 100
    stats: {ac: 12, max_hp: 19, str: 16, dex: 14, con: 14, int: 6, wis: 12, cha: 7, athletics: 5, perception: 3}
    hit_dice: 3d8+6
    speed: {walk: 30, climb: 30}
    actions:
      fist: {name: [Fist, 拳击], attack: melee, bonus: 5, effects: [{damage: {bludgeoning: 1d6+3}}]}
      rock: {name: [Rock, 掷石], attack: ranged, bonus: 5, reach: near, effects: [{damage: {bludgeoning: 1d6+3}}]}
    multiattack: [{fist: 2}]
  black_bear:
    name: [Black Bear, 黑熊]
    size: medium
    kind: beast
    challenge: 0.5
    xp: 100
    stats: {ac: 11, max_hp: 19, str: 15, dex: 10, con: 14, int: 2, wis: 12, cha: 7, perception: 3}
    hit_dice: 3d8+6
    speed: {walk: 40, climb: 30}
    traits: [keen_smell]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 3, effects: [{damage: {piercing: 1d6+2}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 3, effects: [{damage: {slashing: 2d4+2}}]}
    multiattack: [{bite: 1, claws: 1}]
  cockatrice:
    name: [Cockatrice, 鸡蛇]
    size: small
    kind: monstrosity
    challenge: 0.5
    xp: 100
    stats: {ac: 11, max_hp: 27, str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
    hit_dice: 6d6+6
    speed: {walk: 20, fly: 40}
    senses: {darkvision: 60}
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 3
        effects:
          - {damage: {piercing: 1d4+1}}
          - save: {stat: con_save, dc: 11}
            gives: [restrained]
            lasting: {until: target_end, save_again: end, becomes: [petrified], for_rounds: 14400}
  crocodile:
    name: [Crocodile, 鳄鱼]
    size: large
    kind: beast
    challenge: 0.5
    xp: 100
    stats: {ac: 12, max_hp: 19, str: 15, dex: 10, con: 13, int: 2, wis: 10, cha: 5, stealth: 2}
    hit_dice: 3d10+3
    speed: {walk: 20, swim: 20}
    traits: [{name: [Hold Breath, 屏息], note: [Goes 15 minutes without breathing., 可屏息 15 分钟。]}]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects: [{damage: {piercing: 1d10+2}}, {gives: [grappled, restrained], lasting: {escape: 12}}]
        grips: 1
  darkmantle:
    name: [Darkmantle, 暗幕魔兽]
    size: small
    kind: monstrosity
    challenge: 0.5
    xp: 100
    stats: {ac: 11, max_hp: 22, str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5, stealth: 3}
    hit_dice: 5d6+5
    speed: {walk: 10, fly: 30}
    senses: {blindsight: 60}
    traits: [echolocation, false_appearance]
    actions:
      crush:
        name: [Crush, 挤压]
        attack: melee
        bonus: 5
        effects: [{damage: {bludgeoning: 1d6+3}}]
        by_hand:
          - "It clings on (DC 13 Str as an action to remove), and attacks only them, with advantage. If it hit a Medium or smaller foe with advantage, they are blind and cannot breathe."
          - 命中后附着（用动作通过 DC 13 力量检定扯下），只攻击该目标且有优势；若以优势命中中型或更小目标，对方目盲且无法呼吸。
      darkness_aura:
        name: [Darkness Aura, 黑暗灵光]
        reach: self
        side: ally
        uses: {per: long}
        by_hand:
          - "Magical darkness follows it, 15 feet around, while it concentrates, for up to 10 minutes. Darkvision is no help."
          - 周围 15 尺笼罩随它移动的魔法黑暗，需专注，至多 10 分钟；黑暗视觉无效。
  deep_gnome_svirfneblin:
    name: [Deep Gnome (Svirfneblin), 地底侏儒, deep gnome, svirfneblin]
    size: small
    kind: humanoid
    challenge: 0.5
    xp: 100
    stats: {ac: 15, max_hp: 16, str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 9, investigation: 3, perception: 2, stealth: 4}
    hit_dice: 3d6+6
    speed: {walk: 20}
    senses: {darkvision: 120}
    languages: ["Gnomish, Terran, Undercommon", 侏儒语，土族语，地底通用语]
    traits:
      - stone_camouflage
      - {name: [Gnome Cunning, 侏儒狡黠], edge: {int_save: 1, wis_save: 1, cha_save: 1}, only_if: magic}
    actions:
      war_pick: {name: [War Pick, 战镐], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d8+2}}]}
      poisoned_dart:
        name: [Poisoned Dart, 毒镖]
        attack: ranged
        bonus: 4
        reach: near
        effects:
          - {damage: {piercing: 1d4+2}}
          - {save: {stat: con_save, dc: 12}, gives: [poisoned], lasting: {rounds: 10, save_again: end}}
    casting: [{dc: 11, bonus: 3, at_will: [nondetection], daily: {blindness_deafness: 1, blur: 1, disguise_self: 1}}]
  dust_mephit:
    name: [Dust Mephit, 尘土魔蝠]
    size: small
    kind: elemental
    challenge: 0.5
    xp: 100
    stats: {ac: 12, max_hp: 17, str: 5, dex: 14, con: 10, int: 9, wis: 11, cha: 10, perception: 2, stealth: 4}
    hit_dice: 5d6
    speed: {walk: 30, fly: 30}
    senses: {darkvision: 60}
    languages: ["Auran, Terran", 气族语，土族语]
    immune: [poison]
    vulnerable: [fire]
    never: [poisoned]
    traits:
      - name: [Death Burst, 死亡爆裂]
        triggers:
          death:
            targets: area
            effects: [{save: {stat: con_save, dc: 10}, gives: [blinded], lasting: {rounds: 10, save_again: end}}]
    actions:
      claws: {name: [Claws, 爪击], attack: melee, bonus: 4, effects: [{damage: {slashing: 1d4+2}}]}
      blinding_breath:
        name: [Blinding Breath, 致盲吐息]
        reach: near
        targets: area
        uses: {recharge: 6}
        effects: [{save: {stat: dex_save, dc: 10}, gives: [blinded], lasting: {rounds: 10, save_again: end}}]
    casting: [{dc: 10, bonus: 2, daily: {sleep: 1}}]
  giant_goat:
    name: [Giant Goat, 巨山羊]
    size: large
    kind: beast
    challenge: 0.5
    xp: 100
    stats: {ac: 11, max_hp: 19, str: 17, dex: 11, con: 12, int: 3, wis: 12, cha: 6}
    hit_dice: 3d10+3
    speed: {walk: 40}
    traits:
      - name: [Charge, 冲锋]
        actions: [ram]
        adds: {damage: 2d4}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 13}, gives: [prone]}]}}
        only_if: charging
        once_a_turn: true
      - sure_footed
    actions: {ram: {name: [Ram, 冲撞], attack: melee, bonus: 5, effects: [{damage: {bludgeoning: 2d4+3}}]}}
  giant_sea_horse:
    name: [Giant Sea Horse, 巨海马]
    size: large
    kind: beast
    challenge: 0.5
    xp: 100
    stats: {ac: 13, max_hp: 16, str: 12, dex: 15, con: 11, int: 2, wis: 12, cha: 5}
    hit_dice: 3d10
    speed: {walk: 0, swim: 40}
    traits:
      - name: [Charge, 冲锋]
        actions: [ram]
        adds: {damage: 2d6}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 11}, gives: [prone]}]}}
        only_if: charging
        once_a_turn: true
      - water_breathing
    actions: {ram: {name: [Ram, 冲撞], attack: melee, bonus: 3, effects: [{damage: {bludgeoning: 1d6+1}}]}}
  giant_wasp:
    name: [Giant Wasp, 巨黄蜂]
    size: medium
    kind: beast
    challenge: 0.5
    xp: 100
    stats: {ac: 12, max_hp: 13, str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3}
    hit_dice: 3d8
    speed: {walk: 10, fly: 50, swim: 50}
    actions:
      sting:
        name: [Sting, 蛰刺]
        attack: melee
        bonus: 4
        effects:
          - {damage: {piercing: 1d6+2}}
          - {save: {stat: con_save, dc: 11, halves: true}, damage: {poison: 3d6}}
          - {only: {felled: true}, life: stabilises, gives: [poisoned, paralyzed], lasting: {rounds: 600}}
  gnoll:
    name: [Gnoll, 豺狼人]
    size: medium
    kind: humanoid
    challenge: 0.5
    xp: 100
    stats: {ac: 15, max_hp: 22, str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
    hit_dice: 5d8
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [Gnoll, 豺狼人语]
    traits: [rampage]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d4+2}}]}
      spear: {name: [Spear, 矛], attack: either, bonus: 4, reach: near, effects: [{damage: {piercing: 1d6+2}}]}
      spear_two_handed:
        name: [Spear (two-handed), 矛（双手）]
        attack: melee
        bonus: 4
        effects: [{damage: {piercing: 1d8+2}}]
      longbow: {name: [Longbow, 长弓], attack: ranged, bonus: 3, reach: far, effects: [{damage: {piercing: 1d8+1}}]}
  gray_ooze:
    name: [Gray Ooze, 灰泥怪, grey ooze]
    size: medium
    kind: ooze
    challenge: 0.5
    xp: 100
    stats: {ac: 8, max_hp: 22, str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2, stealth: 2}
    hit_dice: 3d8+9
    speed: {walk: 10, climb: 10}
    senses: {blindsight: 60}
    resistant: [acid, cold, fire]
    never: [blinded, charmed, deafened, exhaustion, frightened, prone]
    traits:
      - amorphous
      - name: [Corrode Metal, 腐蚀金属]
        by_hand:
          - "A nonmagical metal weapon that hits it loses 1 damage for good, and is ruined at -5. Such ammunition is lost."
          - 命中它的非魔法金属武器伤害永久 -1，至 -5 损毁；此类弹药直接损毁。
      - false_appearance
    actions:
      pseudopod:
        name: [Pseudopod, 伪足]
        attack: melee
        bonus: 3
        effects: [{damage: {bludgeoning: 1d6+1, acid: 2d6}}]
        by_hand:
          - "Nonmagical metal armour loses 1 AC for good, and is ruined at AC 10."
          - 非魔法金属护甲的 AC 永久 -1，降至 10 即损毁。
  hobgoblin:
    name: [Hobgoblin, 大地精]
    size: medium
    kind: humanoid
    challenge: 0.5
    xp: 100
    stats: {ac: 18, max_hp: 11, str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
    hit_dice: 2d8+2
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: ["Common, Goblin", 通用语，地精语]
    traits:
      - name: [Martial Advantage, 战术优势]
        adds: {damage: 2d6}
        weapons: any
        only_if: ally_engaged
        once_a_turn: true
    actions:
      longsword: {name: [Longsword, 长剑], attack: melee, bonus: 3, effects: [{damage: {slashing: 1d8+1}}]}
      longsword_two_handed:
        name: [Longsword (two-handed), 长剑（双手）]
        attack: melee
        bonus: 3
        effects: [{damage: {slashing: 1d10+1}}]
      longbow: {name: [Longbow, 长弓], attack: ranged, bonus: 3, reach: far, effects: [{damage: {piercing: 1d8+1}}]}
  ice_mephit:
    name: [Ice Mephit, 冰魔蝠]
    size: small
    kind: elemental
    challenge: 0.5
    xp: 100
    stats: {ac: 11, max_hp: 21, str: 7, dex: 13, con: 10, int: 9, wis: 11, cha: 12, perception: 2, stealth: 3}
    hit_dice: 6d6
    speed: {walk: 30, fly: 30}
    senses: {darkvision: 60}
    languages: ["Aquan, Auran", 水族语，气族语]
    immune: [cold, poison]
    vulnerable: [bludgeoning, fire]
    never: [poisoned]
    traits:
      - name: [Death Burst, 死亡爆裂]
        triggers:
          death: {targets: area, effects: [{save: {stat: dex_save, dc: 10, halves: true}, damage: {slashing: 1d8}}]}
      - false_appearance
    actions:
      claws: {name: [Claws, 爪击], attack: melee, bonus: 3, effects: [{damage: {slashing: 1d4+1, cold: 1d4}}]}
      frost_breath:
        name: [Frost Breath, 冰霜吐息]
        reach: near
        targets: area
        uses: {recharge: 6}
        effects: [{save: {stat: dex_save, dc: 10, halves: true}, damage: {cold: 2d4}}]
    casting: [{dc: 11, bonus: 3, daily: {fog_cloud: 1}}]
  lizardfolk:
    name: [Lizardfolk, 蜥蜴人]
    size: medium
    kind: humanoid
    challenge: 0.5
    xp: 100
    stats: {ac: 15, max_hp: 22, str: 15, dex: 10, con: 13, int: 7, wis: 12, cha: 7, perception: 3, stealth: 4, survival: 5}
    hit_dice: 4d8+4
    speed: {walk: 30, swim: 30}
    languages: [Draconic, 龙语]
    traits: [{name: [Hold Breath, 屏息], note: [Goes 15 minutes without breathing., 可屏息 15 分钟。]}]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
      heavy_club: {name: [Heavy Club, 重棒], attack: melee, bonus: 4, effects: [{damage: {bludgeoning: 1d6+2}}]}
      javelin: {name: [Javelin, 标枪], attack: either, bonus: 4, reach: near, effects: [{damage: {piercing: 1d6+2}}]}
      spiked_shield: {name: [Spiked Shield, 钉刺盾], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
    multiattack:
      - {bite: 1, heavy_club: 1}
      - {bite: 1, javelin: 1}
      - {bite: 1, spiked_shield: 1}
      - {javelin: 1, heavy_club: 1}
      - {spiked_shield: 1, javelin: 1}
      - {spiked_shield: 1, heavy_club: 1}
  magma_mephit:
    name: [Magma Mephit, 岩浆魔蝠]
    size: small
    kind: elemental
    challenge: 0.5
    xp: 100
    stats: {ac: 11, max_hp: 22, str: 8, dex: 12, con: 12, int: 7, wis: 10, cha: 10, stealth: 3}
    hit_dice: 5d6+5
    speed: {walk: 30, fly: 30}
    senses: {darkvision: 60}
    languages: ["Ignan, Terran", 火族语，土族语]
    immune: [fire, poison]
    vulnerable: [cold]
    never: [poisoned]
    traits:
      - name: [Death Burst, 死亡爆裂]
        triggers: {death: {targets: area, effects: [{save: {stat: dex_save, dc: 11, halves: true}, damage: {fire: 2d6}}]}}
      - false_appearance
    actions:
      claws: {name: [Claws, 爪击], attack: melee, bonus: 3, effects: [{damage: {slashing: 1d4+1, fire: 1d4}}]}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: near
        targets: area
        uses: {recharge: 6}
        effects: [{save: {stat: dex_save, dc: 11, halves: true}, damage: {fire: 2d6}}]
    casting: [{dc: 10, bonus: 2, daily: {heat_metal: 1}}]
  magmin:
    name: [Magmin, 岩浆怪]
    size: small
    kind: elemental
    challenge: 0.5
    xp: 100
    stats: {ac: 14, max_hp: 9, str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
    hit_dice: 2d6+2
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [Ignan, 火族语]
    immune: [fire]
    resistant: [nonmagical]
    traits:
      - name: [Death Burst, 死亡爆裂]
        triggers:
          death: {targets: area, effects: [{save: {stat: dex_save, dc: 11, halves: true}, damage: {fire: 2d6}}]}
      - name: [Ignited Illumination, 燃身照明]
        note:
          - "A bonus action lights or douses its flames, which are bright for 10 feet."
          - 可用附赠动作点燃或熄灭自身，提供 10 尺明亮光照。
    actions:
      touch: {name: [Touch, 触碰], attack: melee, bonus: 4, effects: [{damage: {fire: 2d6}}, {gives: [on_fire_d6]}]}
  orc:
    name: [Orc, 兽人]
    size: medium
    kind: humanoid
    challenge: 0.5
    xp: 100
    stats: {ac: 13, max_hp: 15, str: 16, dex: 12, con: 16, int: 7, wis: 11, cha: 10, intimidation: 2}
    hit_dice: 2d8+6
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: ["Common, Orc", 通用语，兽人语]
    traits:
      - name: [Aggressive, 好斗]
        grants: {name: [Rush in, 猛冲], cost: bonus, reach: self, side: ally, effects: [{extra: move}]}
    actions:
      greataxe: {name: [Greataxe, 巨斧], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d12+3}}]}
      javelin: {name: [Javelin, 标枪], attack: either, bonus: 5, reach: near, effects: [{damage: {piercing: 1d6+3}}]}
  reef_shark:
    name: [Reef Shark, 礁鲨]
    size: medium
    kind: beast
    challenge: 0.5
    xp: 100
    stats: {ac: 12, max_hp: 22, str: 14, dex: 13, con: 13, int: 1, wis: 10, cha: 4, perception: 2}
    hit_dice: 4d8+4
    speed: {swim: 40}
    senses: {blindsight: 30}
    traits: [pack_tactics, water_breathing]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d8+2}}]}
  rust_monster:
    name: [Rust Monster, 锈蚀怪]
    size: medium
    kind: monstrosity
    challenge: 0.5
    xp: 100
    stats: {ac: 14, max_hp: 27, str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
    hit_dice: 5d8+5
    speed: {walk: 40}
    senses: {darkvision: 60}
    traits:
      - {name: [Iron Scent, 嗅铁], note: [Smells out iron within 30 feet., 能嗅出 30 尺内铁器的位置。]}
      - name: [Rust Metal, 锈蚀金属]
        by_hand:
          - "A nonmagical metal weapon that hits it loses 1 damage for good, and is ruined at -5. Such ammunition is lost."
          - 命中它的非魔法金属武器伤害永久 -1，至 -5 损毁；此类弹药直接损毁。
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 3, effects: [{damage: {piercing: 1d8+1}}]}
      antennae:
        name: [Antennae, 触角]
        by_hand:
          - "Rusts nonmagical iron; its bearer avoids that with a DC 11 Dex save. Armour or a shield loses 1 AC for good (ruined at 10 or +0), a weapon 1 damage (ruined at -5)."
          - 锈蚀非魔法铁器，持有者可用 DC 11 敏捷豁免避开。护甲或盾牌 AC 永久 -1（降至 10 或 +0 损毁），武器伤害 -1（至 -5 损毁）。
  sahuagin:
    name: [Sahuagin, 沙华鱼人]
    size: medium
    kind: humanoid
    challenge: 0.5
    xp: 100
    stats: {ac: 12, max_hp: 22, str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9, perception: 5}
    hit_dice: 4d8+4
    speed: {walk: 30, swim: 40}
    senses: {darkvision: 120}
    languages: [Sahuagin, 沙华鱼人语]
    traits:
      - blood_frenzy
      - name: [Limited Amphibiousness, 有限两栖]
        note: ["Breathes air too, but must go under water every 4 hours.", 也能呼吸空气，但每 4 小时须浸入水中一次。]
      - name: [Shark Telepathy, 鲨鱼感应]
        note: [Commands sharks within 120 feet by thought., 可用心灵感应命令 120 尺内的鲨鱼。]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 3, effects: [{damage: {piercing: 1d4+1}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 3, effects: [{damage: {slashing: 1d4+1}}]}
      spear: {name: [Spear, 矛], attack: either, bonus: 3, reach: near, effects: [{damage: {piercing: 1d6+1}}]}
      spear_two_handed:
        name: [Spear (two-handed), 矛（双手）]
        attack: melee
        bonus: 3
        effects: [{damage: {piercing: 1d8+1}}]
    multiattack: [{bite: 1, claws: 1}, {bite: 1, spear: 1}, {bite: 1, spear_two_handed: 1}]
  satyr:
    name: [Satyr, 半羊人]
    size: medium
    kind: fey
    challenge: 0.5
    xp: 100
    stats: {ac: 14, max_hp: 31, str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14, perception: 2, performance: 6, stealth: 5}
    hit_dice: 7d8
    speed: {walk: 40}
    languages: ["Common, Elvish, Sylvan", 通用语，精灵语，木族语]
    traits: [magic_resistance]
    actions:
      ram: {name: [Ram, 冲撞], attack: melee, bonus: 3, effects: [{damage: {bludgeoning: 2d4+1}}]}
      shortsword: {name: [Shortsword, 短剑], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d6+3}}]}
      shortbow: {name: [Shortbow, 短弓], attack: ranged, bonus: 5, reach: far, effects: [{damage: {piercing: 1d6+3}}]}
  scout:
    name: [Scout, 斥候]
    size: medium
    kind: humanoid
    challenge: 0.5
    xp: 100
    stats: {ac: 13, max_hp: 16, str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11, nature: 4, perception: 5, stealth: 6, survival: 5}
    hit_dice: 3d8+3
    speed: {walk: 30}
    languages: [any one language (usually Common), 任意一种语言（多为通用语）]
    traits: [keen_hearing_and_sight]
    actions:
      shortsword: {name: [Shortsword, 短剑], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
      longbow: {name: [Longbow, 长弓], attack: ranged, bonus: 4, reach: far, effects: [{damage: {piercing: 1d8+2}}]}
    multiattack: [{shortsword: 2}, {longbow: 2}]
  shadow:
    name: [Shadow, 幽影]
    size: medium
    kind: undead
    challenge: 0.5
    xp: 100
    stats: {ac: 12, max_hp: 16, str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8, stealth: 4}
    hit_dice: 3d8+3
    speed: {walk: 40}
    senses: {darkvision: 60}
    immune: [necrotic, poison]
    resistant: [acid, cold, fire, lightning, thunder, nonmagical]
    vulnerable: [radiant]
    never: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
    traits:
      - amorphous
      - {name: [Shadow Stealth, 幽影隐匿], as_bonus: [hide], by_hand: [Not in bright light., 明亮光照下不可用。]}
      - {name: [Sunlight Weakness, 日照虚弱], edge: {attack: -1, check: -1, save: -1}, only_if: sunlight}
    actions:
      strength_drain:
        name: [Strength Drain, 力量吸取]
        attack: melee
        bonus: 4
        effects: [{damage: {necrotic: 2d6+2}}]
        by_hand:
          - "They lose 1d4 Strength until a rest, and die at 0. A humanoid so slain, unless evil, yields a shadow in 1d4 hours."
          - 目标力量降低 1d4 直到休息，降至 0 即死亡；因此而死的非邪恶类人生物在 1d4 小时后生出幽影。
  swarm_of_beetles:
    name: [Swarm of Beetles, 甲虫集群]
    size: medium
    kind: swarm
    challenge: 0.5
    xp: 100
    stats: {ac: 12, max_hp: 22, str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    hit_dice: 5d8
    speed: {walk: 20, burrow: 5, climb: 20}
    senses: {blindsight: 10}
    resistant: [bludgeoning, piercing, slashing]
    never: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm]
    actions:
      bites:
        name: [Bites, 啃咬]
        attack: melee
        bonus: 3
        effects: [{damage: {piercing: 4d4}, when_bloodied: {piercing: 2d4}}]
  swarm_of_centipedes:
    name: [Swarm of Centipedes, 蜈蚣集群]
    size: medium
    kind: swarm
    challenge: 0.5
    xp: 100
    stats: {ac: 12, max_hp: 22, str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    hit_dice: 5d8
    speed: {walk: 20, climb: 20}
    senses: {blindsight: 10}
    resistant: [bludgeoning, piercing, slashing]
    never: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm]
    actions:
      bites:
        name: [Bites, 啃咬]
        attack: melee
        bonus: 3
        effects:
          - {damage: {piercing: 4d4}, when_bloodied: {piercing: 2d4}}
          - {only: {felled: true}, life: stabilises, gives: [poisoned, paralyzed], lasting: {rounds: 600}}
  swarm_of_insects:
    name: [Swarm of Insects, 昆虫集群]
    size: medium
    kind: swarm
    challenge: 0.5
    xp: 100
    stats: {ac: 12, max_hp: 22, str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    hit_dice: 5d8
    speed: {walk: 20, climb: 20}
    senses: {blindsight: 10}
    resistant: [bludgeoning, piercing, slashing]
    never: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm]
    actions:
      bites:
        name: [Bites, 啃咬]
        attack: melee
        bonus: 3
        effects: [{damage: {piercing: 4d4}, when_bloodied: {piercing: 2d4}}]
  swarm_of_spiders:
    name: [Swarm of Spiders, 蜘蛛集群]
    size: medium
    kind: swarm
    challenge: 0.5
    xp: 100
    stats: {ac: 12, max_hp: 22, str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    hit_dice: 5d8
    speed: {walk: 20, climb: 20}
    senses: {blindsight: 10}
    resistant: [bludgeoning, piercing, slashing]
    never: [charmed, frightened, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm, spider_climb, web_sense, web_walker]
    actions:
      bites:
        name: [Bites, 啃咬]
        attack: melee
        bonus: 3
        effects: [{damage: {piercing: 4d4}, when_bloodied: {piercing: 2d4}}]
  swarm_of_wasps:
    name: [Swarm of Wasps, 黄蜂集群]
    size: medium
    kind: swarm
    challenge: 0.5
    xp: 100
    stats: {ac: 12, max_hp: 22, str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    hit_dice: 5d8
    speed: {walk: 5, fly: 30}
    senses: {blindsight: 10}
    resistant: [bludgeoning, piercing, slashing]
    never: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm]
    actions:
      bites:
        name: [Bites, 啃咬]
        attack: melee
        bonus: 3
        effects: [{damage: {piercing: 4d4}, when_bloodied: {piercing: 2d4}}]
  thug:
    name: [Thug, 暴徒]
    size: medium
    kind: humanoid
    challenge: 0.5
    xp: 100
    stats: {ac: 11, max_hp: 32, str: 15, dex: 11, con: 14, int: 10, wis: 10, cha: 11, intimidation: 2}
    hit_dice: 5d8+10
    speed: {walk: 30}
    languages: [any one language (usually Common), 任意一种语言（多为通用语）]
    traits: [pack_tactics]
    actions:
      mace: {name: [Mace, 硬头锤], attack: melee, bonus: 4, effects: [{damage: {bludgeoning: 1d6+2}}]}
      heavy_crossbow:
        name: [Heavy Crossbow, 重弩]
        attack: ranged
        bonus: 2
        reach: far
        effects: [{damage: {piercing: 1d10}}]
    multiattack: [{mace: 2}]
  warhorse:
    name: [Warhorse, 战马]
    size: large
    kind: beast
    challenge: 0.5
    xp: 100
    stats: {ac: 11, max_hp: 19, str: 18, dex: 12, con: 13, int: 2, wis: 12, cha: 7}
    hit_dice: 3d10+3
    speed: {walk: 60}
    traits:
      - name: [Trampling Charge, 践踏冲锋]
        actions: [hooves]
        triggers:
          hits:
            effects: [{save: {stat: str_save, dc: 14}, gives: [prone]}, {only: {with_condition: prone}, then: hooves}]
        only_if: charging
        once_a_turn: true
    actions: {hooves: {name: [Hooves, 蹄击], attack: melee, bonus: 6, effects: [{damage: {bludgeoning: 2d6+4}}]}}
  warhorse_skeleton:
    name: [Warhorse Skeleton, 骷髅战马]
    size: large
    kind: undead
    challenge: 0.5
    xp: 100
    stats: {ac: 13, max_hp: 22, str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5}
    hit_dice: 3d10+6
    speed: {walk: 60}
    senses: {darkvision: 60}
    immune: [poison]
    vulnerable: [bludgeoning]
    never: [exhaustion, poisoned]
    actions:
      hooves: {name: [Hooves, 蹄击], attack: melee, bonus: 6, effects: [{damage: {bludgeoning: 2d6+4}}]}
  worg:
    name: [Worg, 座狼]
    size: large
    kind: monstrosity
    challenge: 0.5
    xp: 100
    stats: {ac: 13, max_hp: 26, str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8, perception: 4}
    hit_dice: 4d10+4
    speed: {walk: 50}
    senses: {darkvision: 60}
    languages: ["Goblin, Worg", 地精语，座狼语]
    traits: [keen_hearing_and_smell]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 5
        effects: [{damage: {piercing: 2d6+3}}, {save: {stat: str_save, dc: 13}, gives: [prone]}]
