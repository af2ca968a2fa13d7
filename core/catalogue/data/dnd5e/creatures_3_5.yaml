# Creatures of challenge 3 to 5. For the source of the figures, see words.yaml.
creatures:
  basilisk:
    name: [Basilisk, 石化蜥蜴]
    size: medium
    kind: monstrosity
    challenge: 3
    xp: 700
    stats: {ac: 15, max_hp: 52, str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
    hit_dice: 8d8+16
    speed: {walk: 20}
    senses: {darkvision: 60}
    traits:
      - name: [Petrifying Gaze, 石化凝视]
        triggers:
          foe_start:
            reach: near
            magical: true
            effects:
              - save: {stat: con_save, dc: 12}
                gives: [restrained]
                lasting: {until: target_end, save_again: end, becomes: [petrified]}
        by_hand:
          - "Looking away avoids the save, but then they cannot see it. Its own reflection can catch it."
          - 移开视线可免于豁免，但也就看不见它；它也会被自己的倒影所害。
    actions: {bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 2d6+3, poison: 2d6}}]}}
  bearded_devil:
    name: [Bearded Devil, 须魔]
    size: medium
    kind: fiend
    challenge: 3
    xp: 700
    stats: {ac: 13, max_hp: 52, str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 11, str_save: 5, con_save: 4, wis_save: 2}
    hit_dice: 8d8+16
    speed: {walk: 30}
    senses: {darkvision: 120}
    languages: ["Infernal, telepathy 120 ft.", 炼狱语，心灵感应120尺]
    immune: [fire, poison]
    resistant: [cold, unsilvered]
    never: [poisoned]
    traits:
      - devils_sight
      - magic_resistance
      - name: [Steadfast, 坚定]
        never: [frightened]
        by_hand: [Only while it sees an ally within 30 feet., 仅在看得见 30 尺内的盟友时。]
    actions:
      beard:
        name: [Beard, 须刺]
        attack: melee
        bonus: 5
        effects:
          - {damage: {piercing: 1d8+2}}
          - {save: {stat: con_save, dc: 12}, gives: [poisoned, unhealing], lasting: {rounds: 10, save_again: end}}
      glaive:
        name: [Glaive, 长柄刀]
        attack: melee
        bonus: 5
        effects:
          - {damage: {slashing: 1d10+3}}
          - only: {except_kinds: [undead, construct]}
            save: {stat: con_save, dc: 12}
            gives: [bleeding_1d10]
            lasting: {rounds: 10}
        by_hand:
          - Each further hit adds 1d10 to the wound. Magical healing or a DC 12 Medicine check stops it.
          - 每再被命中一次，创伤增加 1d10；魔法治疗或 DC 12 医药检定可止血。
    multiattack: [{beard: 1, glaive: 1}]
  blue_dragon_wyrmling:
    name: [Blue Dragon Wyrmling, 蓝龙雏龙]
    size: medium
    kind: dragon
    challenge: 3
    xp: 700
    stats: {ac: 17, max_hp: 52, str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15, dex_save: 2, con_save: 4, wis_save: 2, cha_save: 4, perception: 4, stealth: 2}
    hit_dice: 8d8+16
    speed: {walk: 30, burrow: 15, fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    languages: [Draconic, 龙语]
    immune: [lightning]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d10+3, lightning: 1d6}}]}
      lightning_breath:
        name: [Lightning Breath, 闪电吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 12, halves: true}, damage: {lightning: 4d10}}]
  doppelganger:
    name: [Doppelganger, 变形怪]
    size: medium
    kind: monstrosity
    challenge: 3
    xp: 700
    stats: {ac: 14, max_hp: 52, str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14, deception: 6, insight: 3}
    hit_dice: 8d8+16
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [Common, 通用语]
    never: [charmed]
    traits:
      - name: [Shapechanger, 变形生物]
        note:
          - "As an action it becomes a copy of some Small or Medium humanoid, or changes back."
          - 可用动作变为见过的小型或中型类人生物，或变回原形。
      - {name: [Ambusher, 伏击者], edge: {attack: 1}, versus: {with_condition: surprised}}
      - {name: [Surprise Attack, 突袭打击], adds: {damage: 3d6}, versus: {with_condition: surprised}}
    actions:
      slam: {name: [Slam, 猛击], attack: melee, bonus: 6, effects: [{damage: {bludgeoning: 1d6+4}}]}
      read_thoughts:
        name: [Read Thoughts, 读心]
        reach: far
        note:
          - "While it concentrates, it hears the surface thoughts of someone within 60 feet, and has advantage on Insight and social checks with them."
          - 专注期间读取 60 尺内一个生物的表层思想，对其洞悉与交涉检定具有优势。
    multiattack: [{slam: 2}]
  giant_scorpion:
    name: [Giant Scorpion, 巨蝎]
    size: large
    kind: beast
    challenge: 3
    xp: 700
    stats: {ac: 15, max_hp: 52, str: 15, dex: 13, con: 15, int: 1, wis: 9, cha: 3}
    hit_dice: 7d10+14
    speed: {walk: 40}
    senses: {blindsight: 60}
    actions:
      claw:
        name: [Claw, 爪击]
        attack: melee
        bonus: 4
        effects: [{damage: {bludgeoning: 1d8+2}}, {gives: [grappled], lasting: {escape: 12}}]
        grips: 2
      sting:
        name: [Sting, 蛰刺]
        attack: melee
        bonus: 4
        effects: [{damage: {piercing: 1d10+2}}, {save: {stat: con_save, dc: 12, halves: true}, damage: {poison: 4d10}}]
    multiattack: [{claw: 2, sting: 1}]
  gold_dragon_wyrmling:
    name: [Gold Dragon Wyrmling, 金龙雏龙]
    size: medium
    kind: dragon
    challenge: 3
    xp: 700
    stats: {ac: 17, max_hp: 60, str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16, dex_save: 4, con_save: 5, wis_save: 2, cha_save: 5, perception: 4, stealth: 4}
    hit_dice: 8d8+24
    speed: {walk: 30, fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    languages: [Draconic, 龙语]
    immune: [fire]
    traits: [amphibious]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 6, effects: [{damage: {piercing: 1d10+4}}]}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 13, halves: true}, damage: {fire: 4d10}}]
      weakening_breath:
        name: [Weakening Breath, 弱化吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: str_save, dc: 13}, gives: [sapped], lasting: {rounds: 10, save_again: end}}]
  green_hag:
    name: [Green Hag, 绿鬼婆]
    size: medium
    kind: fey
    challenge: 3
    xp: 700
    stats: {ac: 17, max_hp: 82, str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14, arcana: 3, deception: 4, perception: 4, stealth: 3}
    hit_dice: 11d8+33
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: ["Common, Draconic, Sylvan", 通用语，龙语，木族语]
    traits:
      - amphibious
      - name: [Mimicry, 拟声]
        note:
          - Imitates voices and beasts; a DC 14 Insight check sees through it.
          - 能模仿人声与兽鸣；通过 DC 14 洞悉检定可识破。
    actions:
      claws: {name: [Claws, 爪击], attack: melee, bonus: 6, effects: [{damage: {slashing: 2d8+4}}]}
      illusory_appearance:
        name: [Illusory Appearance, 幻象外貌]
        reach: self
        side: ally
        note:
          - "Looks like some other humanoid of its size. Touch gives it away, as does a DC 20 Investigation check."
          - 看起来像体型相近的类人生物；触摸或通过 DC 20 调查检定可识破。
      invisible_passage:
        name: [Invisible Passage, 无踪潜行]
        reach: self
        side: ally
        effects: [{to: self, gives: [invisible], lasting: {ends_on: [harms, casts]}}]
        concentration: true
        note: [It leaves no tracks., 不留踪迹。]
    casting: [{dc: 12, bonus: 4, at_will: [dancing_lights, minor_illusion, vicious_mockery]}]
  hell_hound:
    name: [Hell Hound, 地狱犬]
    size: medium
    kind: fiend
    challenge: 3
    xp: 700
    stats: {ac: 15, max_hp: 45, str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6, perception: 5}
    hit_dice: 7d8+14
    speed: {walk: 50}
    senses: {darkvision: 60}
    languages: [understands Infernal but can't speak it, 懂炼狱语但不会说]
    immune: [fire]
    traits: [keen_hearing_and_smell, pack_tactics]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d8+3, fire: 2d6}}]}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 12, halves: true}, damage: {fire: 6d6}}]
  killer_whale:
    name: [Killer Whale, 虎鲸]
    size: huge
    kind: beast
    challenge: 3
    xp: 700
    stats: {ac: 12, max_hp: 90, str: 19, dex: 10, con: 13, int: 3, wis: 12, cha: 7, perception: 3}
    hit_dice: 12d12+12
    speed: {swim: 60}
    senses: {blindsight: 120}
    traits:
      - echolocation
      - {name: [Hold Breath, 屏息], note: [Goes 30 minutes without breathing., 可屏息 30 分钟。]}
      - keen_hearing
    actions: {bite: {name: [Bite, 啃咬], attack: melee, bonus: 6, effects: [{damage: {piercing: 5d6+4}}]}}
  knight:
    name: [Knight, 骑士]
    size: medium
    kind: humanoid
    challenge: 3
    xp: 700
    stats: {ac: 18, max_hp: 52, str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15, con_save: 4, wis_save: 2}
    hit_dice: 8d8+16
    speed: {walk: 30}
    languages: [any one language (usually Common), 任意一种语言（多为通用语）]
    traits: [brave]
    actions:
      greatsword: {name: [Greatsword, 巨剑], attack: melee, bonus: 5, effects: [{damage: {slashing: 2d6+3}}]}
      heavy_crossbow:
        name: [Heavy Crossbow, 重弩]
        attack: ranged
        bonus: 2
        reach: far
        effects: [{damage: {piercing: 1d10}}]
      leadership:
        name: [Leadership, 领导力]
        reach: near
        targets: area
        side: ally
        uses: {per: short}
        effects: [{gives: [rallied], lasting: {rounds: 10, ends_on: [giver_down]}}]
      parry:
        name: [Parry, 格挡]
        cost: reaction
        reach: self
        side: ally
        when: hit_in_melee
        effects: [{gives: [parrying_2], lasting: {until: own_start, ends_on: [attacked]}}]
    multiattack: [{greatsword: 2}]
  manticore:
    name: [Manticore, 蝎尾狮]
    size: large
    kind: monstrosity
    challenge: 3
    xp: 700
    stats: {ac: 14, max_hp: 68, str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}
    hit_dice: 8d10+24
    speed: {walk: 30, fly: 50}
    senses: {darkvision: 60}
    traits:
      - name: [Tail Spike Regrowth, 尾刺再生]
        note: [Its 24 spikes grow back over a long rest., 24 根尾刺在长休后重新长出。]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d8+3}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d6+3}}]}
      tail_spike:
        name: [Tail Spike, 尾刺]
        attack: ranged
        bonus: 5
        reach: far
        uses: {times: 24, per: long}
        effects: [{damage: {piercing: 1d8+3}}]
    multiattack: [{bite: 1, claw: 2}, {tail_spike: 3}]
  minotaur:
    name: [Minotaur, 牛头人, 米诺陶]
    size: large
    kind: monstrosity
    challenge: 3
    xp: 700
    stats: {ac: 14, max_hp: 76, str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9, perception: 7}
    hit_dice: 9d10+27
    speed: {walk: 40}
    senses: {darkvision: 60}
    languages: [Abyssal, 深渊语]
    traits:
      - name: [Charge, 冲锋]
        actions: [gore]
        adds: {damage: 2d8}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 14}, gives: [prone], moves: away}]}}
        only_if: charging
        once_a_turn: true
      - {name: [Labyrinthine Recall, 迷宫记忆], note: [Never forgets a path it has walked., 走过的路绝不会忘。]}
      - reckless
    actions:
      greataxe: {name: [Greataxe, 巨斧], attack: melee, bonus: 6, effects: [{damage: {slashing: 2d12+4}}]}
      gore: {name: [Gore, 顶撞], attack: melee, bonus: 6, effects: [{damage: {piercing: 2d8+4}}]}
  mummy:
    name: [Mummy, 木乃伊]
    size: medium
    kind: undead
    challenge: 3
    xp: 700
    stats: {ac: 11, max_hp: 58, str: 16, dex: 8, con: 15, int: 6, wis: 10, cha: 12, wis_save: 2}
    hit_dice: 9d8+18
    speed: {walk: 20}
    senses: {darkvision: 60}
    languages: [the languages it knew in life, 生前所会的语言]
    immune: [necrotic, poison]
    resistant: [nonmagical]
    vulnerable: [fire]
    never: [charmed, exhaustion, frightened, paralyzed, poisoned]
    actions:
      rotting_fist:
        name: [Rotting Fist, 腐烂之拳]
        attack: melee
        bonus: 5
        effects: [{damage: {bludgeoning: 2d6+3, necrotic: 3d6}}, {save: {stat: con_save, dc: 12}, gives: [mummy_rot]}]
        note:
          - "The cursed lose 3d6 maximum HP a day, and crumble to dust at 0."
          - 受诅咒者生命值上限每天降低 3d6，降至 0 即化为尘土。
      dreadful_glare:
        name: [Dreadful Glare, 恐怖怒视]
        reach: far
        magical: true
        effects:
          - {save: {stat: wis_save, dc: 11, once: true}, gives: [frightened], lasting: {until: own_end}}
          - {only: {failed_by: 5}, gives: [paralyzed], lasting: {until: own_end}}
    multiattack: [{dreadful_glare: 1, rotting_fist: 1}]
  nightmare:
    name: [Nightmare, 梦魇]
    size: large
    kind: fiend
    challenge: 3
    xp: 700
    stats: {ac: 13, max_hp: 68, str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
    hit_dice: 8d10+24
    speed: {walk: 60, fly: 90}
    languages: ["understands Abyssal, Common, and Infernal but can't speak", 懂深渊语、通用语、炼狱语但不会说]
    immune: [fire]
    traits:
      - {name: [Confer Fire Resistance, 赋予火焰抗性], by_hand: [Its rider may resist fire., 可使骑手获得火焰抗性。]}
      - name: [Illumination, 照明]
        note: ["Gives bright light for 10 feet, and dim for as far again.", 发出 10 尺明亮光照及其外 10 尺微光。]
    actions:
      hooves: {name: [Hooves, 蹄击], attack: melee, bonus: 6, effects: [{damage: {bludgeoning: 2d8+4, fire: 2d6}}]}
      ethereal_stride:
        name: [Ethereal Stride, 以太奔行]
        reach: self
        side: ally
        by_hand:
          - "Crosses to or from the Ethereal Plane, with up to three willing creatures beside it."
          - 带着身旁至多三个自愿生物进出以太位面。
  owlbear:
    name: [Owlbear, 枭熊]
    size: large
    kind: monstrosity
    challenge: 3
    xp: 700
    stats: {ac: 13, max_hp: 59, str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7, perception: 3}
    hit_dice: 7d10+21
    speed: {walk: 40}
    senses: {darkvision: 60}
    traits: [keen_sight_and_smell]
    actions:
      beak: {name: [Beak, 喙啄], attack: melee, bonus: 7, effects: [{damage: {piercing: 1d10+5}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d8+5}}]}
    multiattack: [{beak: 1, claws: 1}]
  phase_spider:
    name: [Phase Spider, 相位蜘蛛]
    size: large
    kind: monstrosity
    challenge: 3
    xp: 700
    stats: {ac: 13, max_hp: 32, str: 15, dex: 15, con: 12, int: 6, wis: 10, cha: 6, stealth: 6}
    hit_dice: 5d10+5
    speed: {walk: 30, climb: 30}
    senses: {darkvision: 60}
    traits:
      - name: [Ethereal Jaunt, 以太跃迁]
        by_hand: [Crosses to or from the Ethereal Plane as a bonus action., 可用附赠动作进出以太位面。]
      - spider_climb
      - web_walker
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects:
          - {damage: {piercing: 1d10+2}}
          - {save: {stat: con_save, dc: 11, halves: true}, damage: {poison: 4d8}}
          - {only: {felled: true}, life: stabilises, gives: [poisoned, paralyzed], lasting: {rounds: 600}}
  veteran:
    name: [Veteran, 老兵]
    size: medium
    kind: humanoid
    challenge: 3
    xp: 700
    stats: {ac: 17, max_hp: 58, str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10, athletics: 5, perception: 2}
    hit_dice: 9d8+18
    speed: {walk: 30}
    languages: [any one language (usually Common), 任意一种语言（多为通用语）]
    actions:
      longsword: {name: [Longsword, 长剑], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d8+3}}]}
      longsword_two_handed:
        name: [Longsword (two-handed), 长剑（双手）]
        attack: melee
        bonus: 5
        effects: [{damage: {slashing: 1d10+3}}]
      shortsword: {name: [Shortsword, 短剑], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d6+3}}]}
      heavy_crossbow:
        name: [Heavy Crossbow, 重弩]
        attack: ranged
        bonus: 3
        reach: far
        effects: [{damage: {piercing: 1d10+1}}]
    multiattack: [{longsword: 2, shortsword: 1}, {longsword_two_handed: 2}]
  werewolf_human:
    name: ["Werewolf, Human Form", 狼人（人类形态）]
    size: medium
    kind: humanoid
    challenge: 3
    xp: 700
    stats: {ac: 11, max_hp: 58, str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10, perception: 4}
    hit_dice: 9d8+18
    speed: {walk: 30}
    languages: [Common, 通用语]
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or wolf form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与狼形态间变换，生命值不变；各形态另有条目。
      - keen_hearing_and_smell
    actions:
      spear: {name: [Spear, 矛], attack: either, bonus: 4, reach: near, effects: [{damage: {piercing: 1d6+2}}]}
      spear_two_handed:
        name: [Spear (two-handed), 矛（双手）]
        attack: melee
        bonus: 4
        effects: [{damage: {piercing: 1d8+2}}]
    multiattack: [{spear: 2}, {spear_two_handed: 2}]
  werewolf_hybrid:
    name: ["Werewolf, Hybrid Form", 狼人（混种形态）, werewolf, 狼人]
    size: medium
    kind: humanoid
    challenge: 3
    xp: 700
    stats: {ac: 12, max_hp: 58, str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10, perception: 4}
    hit_dice: 9d8+18
    speed: {walk: 30}
    languages: [Common, 通用语]
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or wolf form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与狼形态间变换，生命值不变；各形态另有条目。
      - keen_hearing_and_smell
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects:
          - {damage: {piercing: 1d8+2}}
          - {only: {kinds: [humanoid]}, save: {stat: con_save, dc: 12}, gives: [lycanthropy]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 4, effects: [{damage: {slashing: 2d4+2}}]}
    multiattack: [{bite: 1, claws: 1}]
  werewolf_wolf:
    name: ["Werewolf, Wolf Form", 狼人（狼形态）]
    size: medium
    kind: humanoid
    challenge: 3
    xp: 700
    stats: {ac: 12, max_hp: 58, str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10, perception: 4}
    hit_dice: 9d8+18
    speed: {walk: 40}
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or wolf form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与狼形态间变换，生命值不变；各形态另有条目。
      - keen_hearing_and_smell
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects:
          - {damage: {piercing: 1d8+2}}
          - {only: {kinds: [humanoid]}, save: {stat: con_save, dc: 12}, gives: [lycanthropy]}
  wight:
    name: [Wight, 尸妖]
    size: medium
    kind: undead
    challenge: 3
    xp: 700
    stats: {ac: 14, max_hp: 45, str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15, perception: 3, stealth: 4}
    hit_dice: 6d8+18
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [the languages it knew in life, 生前所会的语言]
    immune: [poison]
    resistant: [necrotic, unsilvered]
    never: [exhaustion, poisoned]
    traits: [sunlight_sensitivity]
    actions:
      life_drain:
        name: [Life Drain, 生命吸取]
        attack: melee
        bonus: 4
        effects: [{damage: {necrotic: 1d6+2}}, {save: {stat: con_save, dc: 13}, drains_max_hp: necrotic}]
        note:
          - A humanoid so slain rises a day later as its zombie; it can command twelve.
          - 因此而死的类人生物一天后成为受它控制的僵尸，至多十二个。
      longsword: {name: [Longsword, 长剑], attack: melee, bonus: 4, effects: [{damage: {slashing: 1d8+2}}]}
      longsword_two_handed:
        name: [Longsword (two-handed), 长剑（双手）]
        attack: melee
        bonus: 4
        effects: [{damage: {slashing: 1d10+2}}]
      longbow: {name: [Longbow, 长弓], attack: ranged, bonus: 4, reach: far, effects: [{damage: {piercing: 1d8+2}}]}
    multiattack: [{longsword: 2}, {longbow: 2}, {life_drain: 1, longsword: 1}, {longsword_two_handed: 2}]
  winter_wolf:
    name: [Winter Wolf, 冬狼]
    size: large
    kind: monstrosity
    challenge: 3
    xp: 700
    stats: {ac: 13, max_hp: 75, str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8, perception: 5, stealth: 3}
    hit_dice: 10d10+20
    speed: {walk: 50}
    languages: ["Common, Giant, Winter Wolf", 通用语，巨人语，冬狼语]
    immune: [cold]
    traits:
      - keen_hearing_and_smell
      - pack_tactics
      - {name: [Snow Camouflage, 雪地伪装], note: [Advantage on Stealth in snow., 在雪地隐匿具有优势。]}
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 6
        effects: [{damage: {piercing: 2d6+4}}, {save: {stat: str_save, dc: 14}, gives: [prone]}]
      cold_breath:
        name: [Cold Breath, 寒冷吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 12, halves: true}, damage: {cold: 4d8}}]
  black_pudding:
    name: [Black Pudding, 黑布丁]
    size: large
    kind: ooze
    challenge: 4
    xp: 1100
    stats: {ac: 7, max_hp: 85, str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}
    hit_dice: 10d10+30
    speed: {walk: 20, climb: 20}
    senses: {blindsight: 60}
    immune: [acid, cold, lightning, slashing]
    never: [blinded, charmed, exhaustion, frightened, prone]
    traits:
      - amorphous
      - name: [Corrosive Form, 腐蚀形态]
        triggers: {struck: {effects: [{damage: {acid: 1d8}}]}}
        by_hand:
          - "A nonmagical weapon of wood or metal that hits it loses 1 damage for good, and is ruined at -5. Such ammunition is lost."
          - 命中它的非魔法木制或金属武器伤害永久 -1，至 -5 损毁；此类弹药直接损毁。
      - spider_climb
    actions:
      pseudopod:
        name: [Pseudopod, 伪足]
        attack: melee
        bonus: 5
        effects: [{damage: {bludgeoning: 1d6+3, acid: 4d8}}]
        by_hand:
          - "Nonmagical armour loses 1 AC for good, and is ruined at AC 10."
          - 非魔法护甲的 AC 永久 -1，降至 10 即损毁。
      split:
        name: [Split, 分裂]
        cost: reaction
        reach: self
        side: ally
        by_hand:
          - "When slashing or lightning strikes it, if Medium or larger with 10 HP or more, it becomes two, a size smaller, each with half its HP."
          - 遭受挥砍或闪电时，若为中型以上且生命值不少于 10，分裂为两个小一级的个体，各有一半生命值。
  chuul:
    name: [Chuul, 甲伏怪]
    size: large
    kind: aberration
    challenge: 4
    xp: 1100
    stats: {ac: 16, max_hp: 93, str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5, perception: 4}
    hit_dice: 11d10+33
    speed: {walk: 30, swim: 30}
    senses: {darkvision: 60}
    languages: [understands Deep Speech but can't speak, 懂深潜语但不会说]
    immune: [poison]
    never: [poisoned]
    traits:
      - amphibious
      - name: [Sense Magic, 感知魔法]
        note: ["Notices magic within 120 feet, as with Detect Magic.", 如侦测魔法般感知 120 尺内的魔法。]
    actions:
      pincer:
        name: [Pincer, 钳击]
        attack: melee
        bonus: 6
        effects: [{damage: {bludgeoning: 2d6+4}}, {only: {largest: large}, gives: [grappled], lasting: {escape: 14}}]
        grips: 2
      tentacles:
        name: [Tentacles, 触手]
        effects:
          - only: {with_condition: grappled}
            save: {stat: con_save, dc: 13}
            gives: [poisoned, paralyzed]
            lasting: {rounds: 10, save_again: end}
    multiattack: [{pincer: 2}, {pincer: 2, tentacles: 1}]
  couatl:
    name: [Couatl, 羽蛇]
    size: medium
    kind: celestial
    challenge: 4
    xp: 1100
    stats: {ac: 19, max_hp: 97, str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18, con_save: 5, wis_save: 7, cha_save: 6}
    hit_dice: 13d8+39
    speed: {walk: 30, fly: 90}
    senses: {truesight: 120}
    languages: ["all, telepathy 120 ft.", 所有语言，心灵感应120尺]
    immune: [psychic, nonmagical]
    resistant: [radiant]
    traits:
      - magic_weapons
      - name: [Shielded Mind, 心灵屏障]
        note: ["Nothing can scry on it, find it, or read its mind.", 无法被探知、定位或读心。]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 8
        magical: true
        effects:
          - {damage: {piercing: 1d6+5}}
          - {save: {stat: con_save, dc: 13}, gives: [poisoned], lasting: {rounds: 14400}}
          - {only: {failed_by: 1}, gives: [unconscious], lasting: {rounds: 14400, ends_on: [woken]}}
      constrict:
        name: [Constrict, 绞缠]
        attack: melee
        bonus: 6
        magical: true
        effects:
          - {only: {largest: medium}, damage: {bludgeoning: 2d6+3}}
          - {only: {largest: medium}, gives: [grappled, restrained], lasting: {escape: 15}}
        grips: 1
      change_shape:
        name: [Change Shape, 改变形态]
        reach: self
        side: ally
        by_hand:
          - "Becomes a humanoid or beast of no higher challenge, or itself again. It keeps its HP and mind, and takes on the body's figures."
          - 变为挑战等级不高于自身的类人生物或野兽，或变回原形；保留生命值与心智，身体数据随新形态。
    casting:
      - dc: 14
        bonus: 6
        at_will: [detect_evil_and_good, detect_magic, detect_thoughts]
        daily: {bless: 3, create_food_and_water: 3, cure_wounds: 3, lesser_restoration: 3, protection_from_poison: 3, sanctuary: 3, shield: 3, dream: 1, greater_restoration: 1, scrying: 1}
  elephant:
    name: [Elephant, 大象]
    size: huge
    kind: beast
    challenge: 4
    xp: 1100
    stats: {ac: 12, max_hp: 76, str: 22, dex: 9, con: 17, int: 3, wis: 11, cha: 6}
    hit_dice: 8d12+24
    speed: {walk: 40}
    traits:
      - name: [Trampling Charge, 践踏冲锋]
        actions: [gore]
        triggers:
          hits:
            effects: [{save: {stat: str_save, dc: 12}, gives: [prone]}, {only: {with_condition: prone}, then: stomp}]
        only_if: charging
        once_a_turn: true
    actions:
      gore: {name: [Gore, 顶撞], attack: melee, bonus: 8, effects: [{damage: {piercing: 3d8+6}}]}
      stomp:
        name: [Stomp, 践踏]
        attack: melee
        bonus: 8
        effects: [{only: {with_condition: prone}, damage: {bludgeoning: 3d10+6}}]
  ettin:
    name: [Ettin, 双头巨人]
    size: large
    kind: giant
    challenge: 4
    xp: 1100
    stats: {ac: 12, max_hp: 85, str: 21, dex: 8, con: 17, int: 6, wis: 10, cha: 8, perception: 4}
    hit_dice: 10d10+30
    speed: {walk: 40}
    senses: {darkvision: 60}
    languages: ["Giant, Orc", 巨人语，兽人语]
    traits:
      - name: [Two Heads, 双头]
        edge: {save: 1}
        against: [blinded, deafened, charmed, frightened, stunned, unconscious]
      - wakeful
      - {name: [Watchful, 警觉], edge: {perception: 1}}
    actions:
      battleaxe: {name: [Battleaxe, 战斧], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d8+5}}]}
      morningstar: {name: [Morningstar, 钉头锤], attack: melee, bonus: 7, effects: [{damage: {piercing: 2d8+5}}]}
    multiattack: [{battleaxe: 1, morningstar: 1}]
  ghost:
    name: [Ghost, 幽魂]
    size: medium
    kind: undead
    challenge: 4
    xp: 1100
    stats: {ac: 11, max_hp: 45, str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
    hit_dice: 10d8
    speed: {walk: 0, hover: 40}
    senses: {darkvision: 60}
    languages: [any languages it knew in life, 生前所会的语言]
    immune: [cold, necrotic, poison]
    resistant: [acid, fire, lightning, thunder, nonmagical]
    never: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
    traits:
      - name: [Ethereal Sight, 以太视界]
        note: [Sees 60 feet across the border of the Ethereal Plane., 可隔着以太位面的边界看到 60 尺远。]
      - incorporeal_movement
    actions:
      withering_touch:
        name: [Withering Touch, 凋零之触]
        attack: melee
        bonus: 5
        effects: [{damage: {necrotic: 4d6+3}}]
      etherealness:
        name: [Etherealness, 以太化]
        reach: self
        side: ally
        by_hand:
          - "Crosses to or from the Ethereal Plane, where nothing on this side can touch it."
          - 进出以太位面；身在彼处时，此界的一切都碰不到它。
      horrifying_visage:
        name: [Horrifying Visage, 恐怖面容]
        reach: far
        targets: area
        effects:
          - only: {except_kinds: [undead]}
            save: {stat: wis_save, dc: 13, once: true}
            gives: [frightened]
            lasting: {rounds: 10, save_again: end}
        note:
          - "Failing by 5 or more also ages them 1d4 decades, which Greater Restoration undoes within a day."
          - 豁免差 5 或更多还会衰老 1d4×10 岁，一天内可用高等复原术逆转。
      possession:
        name: [Possession, 附身]
        uses: {recharge: 6}
        effects: [{only: {kinds: [humanoid]}, save: {stat: cha_save, dc: 13, once: true}, gives: [incapacitated]}]
        by_hand:
          - "It runs their body and cannot be targeted, until the body drops to 0 HP or it leaves or is turned or driven out. Whoever passes the save, or gets over it, is safe from this for a day."
          - 它操控宿主身体且无法被选为目标，直到宿主生命值降至 0，或它自行离开、被驱散或逐出。豁免成功或效果结束者，一天内不再受其影响。
  lamia:
    name: [Lamia, 人身狮, 拉弥亚]
    size: large
    kind: monstrosity
    challenge: 4
    xp: 1100
    stats: {ac: 13, max_hp: 97, str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16, deception: 7, insight: 4, stealth: 3}
    hit_dice: 13d10+26
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: ["Abyssal, Common", 深渊语，通用语]
    actions:
      claws: {name: [Claws, 爪击], attack: melee, bonus: 5, effects: [{damage: {slashing: 2d10+3}}]}
      dagger: {name: [Dagger, 匕首], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d4+3}}]}
      intoxicating_touch:
        name: [Intoxicating Touch, 迷醉之触]
        attack: melee
        bonus: 5
        magical: true
        effects: [{gives: [intoxicated], lasting: {rounds: 600}}]
    multiattack: [{claws: 1, dagger: 1}, {claws: 1, intoxicating_touch: 1}]
    casting:
      - dc: 13
        bonus: 5
        at_will: [disguise_self, major_image]
        daily: {charm_person: 3, mirror_image: 3, scrying: 3, suggestion: 3, geas: 1}
  red_dragon_wyrmling:
    name: [Red Dragon Wyrmling, 红龙雏龙]
    size: medium
    kind: dragon
    challenge: 4
    xp: 1100
    stats: {ac: 17, max_hp: 75, str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15, dex_save: 2, con_save: 5, wis_save: 2, cha_save: 4, perception: 4, stealth: 2}
    hit_dice: 10d8+30
    speed: {walk: 30, climb: 30, fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    languages: [Draconic, 龙语]
    immune: [fire]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 6, effects: [{damage: {piercing: 1d10+4, fire: 1d6}}]}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 13, halves: true}, damage: {fire: 7d6}}]
  succubus_incubus:
    name: [Succubus/Incubus, 魅魔, succubus, incubus, 梦魔]
    size: medium
    kind: fiend
    challenge: 4
    xp: 1100
    stats: {ac: 15, max_hp: 66, str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20, deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
    hit_dice: 12d8+12
    speed: {walk: 30, fly: 60}
    senses: {darkvision: 60}
    languages: ["Abyssal, Common, Infernal, telepathy 60 ft.", 深渊语，通用语，炼狱语，心灵感应60尺]
    resistant: [cold, fire, lightning, poison, nonmagical]
    traits:
      - telepathic_bond
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it becomes a Small or Medium humanoid, or changes back. It flies and claws only as a fiend."
          - 可用动作变为小型或中型类人生物，或变回原形。仅邪魔形态可飞行和爪击。
    actions:
      claw: {name: [Claw, 爪击], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d6+3}}]}
      charm:
        name: [Charm, 魅惑]
        reach: near
        magical: true
        effects:
          - only: {kinds: [humanoid]}
            save: {stat: wis_save, dc: 15, once: true}
            gives: [charmed]
            lasting: {rounds: 14400, save_again: hurt}
        by_hand:
          - "One at a time. They obey it, and also save against a suicidal order. Whoever passes the save, or gets over it, is safe from this for a day."
          - 一次一个目标；目标听命于它，收到自杀式命令时也可豁免。豁免成功或效果结束者，一天内不再受其影响。
      draining_kiss:
        name: [Draining Kiss, 汲命之吻]
        effects:
          - only: {with_condition: charmed}
            save: {stat: con_save, dc: 15, halves: true}
            damage: {psychic: 5d10+5}
            drains_max_hp: psychic
      etherealness:
        name: [Etherealness, 以太化]
        reach: self
        side: ally
        by_hand:
          - "Crosses to or from the Ethereal Plane, where nothing on this side can touch it."
          - 进出以太位面；身在彼处时，此界的一切都碰不到它。
  wereboar_boar:
    name: ["Wereboar, Boar Form", 野猪人（野猪形态）]
    size: medium
    kind: humanoid
    challenge: 4
    xp: 1100
    stats: {ac: 11, max_hp: 78, str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8, perception: 2}
    hit_dice: 12d8+24
    speed: {walk: 40}
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or boar form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与野猪形态间变换，生命值不变；各形态另有条目。
      - name: [Charge, 冲锋]
        actions: [tusks]
        adds: {damage: 2d6}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 13}, gives: [prone]}]}}
        only_if: charging
        once_a_turn: true
      - {name: [Relentless, 不屈], uses: {per: short}, endures: {most: 14}}
    actions:
      tusks:
        name: [Tusks, 獠牙]
        attack: melee
        bonus: 5
        effects:
          - {damage: {slashing: 2d6+3}}
          - {only: {kinds: [humanoid]}, save: {stat: con_save, dc: 12}, gives: [lycanthropy]}
  wereboar_human:
    name: ["Wereboar, Human Form", 野猪人（人类形态）]
    size: medium
    kind: humanoid
    challenge: 4
    xp: 1100
    stats: {ac: 10, max_hp: 78, str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8, perception: 2}
    hit_dice: 12d8+24
    speed: {walk: 30}
    languages: [Common (can't speak in boar form), 通用语（野猪形态下不能说话）]
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or boar form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与野猪形态间变换，生命值不变；各形态另有条目。
      - {name: [Relentless, 不屈], uses: {per: short}, endures: {most: 14}}
    actions: {maul: {name: [Maul, 巨锤], attack: melee, bonus: 5, effects: [{damage: {bludgeoning: 2d6+3}}]}}
    multiattack: [{maul: 2}]
  wereboar_hybrid:
    name: ["Wereboar, Hybrid Form", 野猪人（混种形态）, wereboar, 野猪人]
    size: medium
    kind: humanoid
    challenge: 4
    xp: 1100
    stats: {ac: 11, max_hp: 78, str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8, perception: 2}
    hit_dice: 12d8+24
    speed: {walk: 30}
    languages: [Common, 通用语]
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or boar form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与野猪形态间变换，生命值不变；各形态另有条目。
      - name: [Charge, 冲锋]
        actions: [tusks]
        adds: {damage: 2d6}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 13}, gives: [prone]}]}}
        only_if: charging
        once_a_turn: true
      - {name: [Relentless, 不屈], uses: {per: short}, endures: {most: 14}}
    actions:
      maul: {name: [Maul, 巨锤], attack: melee, bonus: 5, effects: [{damage: {bludgeoning: 2d6+3}}]}
      tusks:
        name: [Tusks, 獠牙]
        attack: melee
        bonus: 5
        effects:
          - {damage: {slashing: 2d6+3}}
          - {only: {kinds: [humanoid]}, save: {stat: con_save, dc: 12}, gives: [lycanthropy]}
    multiattack: [{maul: 2}, {maul: 1, tusks: 1}]
  weretiger_human:
    name: ["Weretiger, Human Form", 虎人（人类形态）]
    size: medium
    kind: humanoid
    challenge: 4
    xp: 1100
    stats: {ac: 12, max_hp: 120, str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11, perception: 5, stealth: 4}
    hit_dice: 16d8+48
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [Common, 通用语]
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or tiger form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与虎形态间变换，生命值不变；各形态另有条目。
      - keen_hearing_and_smell
    actions:
      scimitar: {name: [Scimitar, 弯刀], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d6+3}}]}
      longbow: {name: [Longbow, 长弓], attack: ranged, bonus: 4, reach: far, effects: [{damage: {piercing: 1d8+2}}]}
    multiattack: [{scimitar: 2}, {longbow: 2}]
  weretiger_hybrid:
    name: ["Weretiger, Hybrid Form", 虎人（混种形态）, weretiger, 虎人]
    size: medium
    kind: humanoid
    challenge: 4
    xp: 1100
    stats: {ac: 12, max_hp: 120, str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11, perception: 5, stealth: 4}
    hit_dice: 16d8+48
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [Common, 通用语]
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or tiger form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与虎形态间变换，生命值不变；各形态另有条目。
      - keen_hearing_and_smell
      - name: [Pounce, 猛扑]
        actions: [claw]
        triggers:
          hits:
            effects: [{save: {stat: str_save, dc: 14}, gives: [prone]}, {only: {with_condition: prone}, then: bite}]
        only_if: charging
        once_a_turn: true
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 5
        effects:
          - {damage: {piercing: 1d10+3}}
          - {only: {kinds: [humanoid]}, save: {stat: con_save, dc: 13}, gives: [lycanthropy]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d8+3}}]}
      scimitar: {name: [Scimitar, 弯刀], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d6+3}}]}
      longbow: {name: [Longbow, 长弓], attack: ranged, bonus: 4, reach: far, effects: [{damage: {piercing: 1d8+2}}]}
    multiattack: [{scimitar: 2}, {longbow: 2}, {claw: 2}]
  weretiger_tiger:
    name: ["Weretiger, Tiger Form", 虎人（虎形态）]
    size: medium
    kind: humanoid
    challenge: 4
    xp: 1100
    stats: {ac: 12, max_hp: 120, str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11, perception: 5, stealth: 4}
    hit_dice: 16d8+48
    speed: {walk: 40}
    senses: {darkvision: 60}
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or tiger form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与虎形态间变换，生命值不变；各形态另有条目。
      - keen_hearing_and_smell
      - name: [Pounce, 猛扑]
        actions: [claw]
        triggers:
          hits:
            effects: [{save: {stat: str_save, dc: 14}, gives: [prone]}, {only: {with_condition: prone}, then: bite}]
        only_if: charging
        once_a_turn: true
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 5
        effects:
          - {damage: {piercing: 1d10+3}}
          - {only: {kinds: [humanoid]}, save: {stat: con_save, dc: 13}, gives: [lycanthropy]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d8+3}}]}
  air_elemental:
    name: [Air Elemental, 气元素]
    size: large
    kind: elemental
    challenge: 5
    xp: 1800
    stats: {ac: 15, max_hp: 90, str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
    hit_dice: 12d10+24
    speed: {hover: 90}
    senses: {darkvision: 60}
    languages: [Auran, 气族语]
    immune: [poison]
    resistant: [lightning, thunder, nonmagical]
    never: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits:
      - name: [Air Form, 气体形态]
        note: ["Can share a foe's space, and pass a gap an inch wide.", 可停留在敌人的空间内，也可穿过一寸宽的缝隙。]
    actions:
      slam: {name: [Slam, 猛击], attack: melee, bonus: 8, effects: [{damage: {bludgeoning: 2d8+5}}]}
      whirlwind:
        name: [Whirlwind, 旋风]
        targets: area
        uses: {recharge: 4}
        effects:
          - {save: {stat: str_save, dc: 13, halves: true}, damage: {bludgeoning: 3d8+2}, gives: [prone], moves: away}
        by_hand:
          - "One flung into a wall takes 1d6 per 10 feet, up to 20; whoever they land on passes a DC 13 Dex save or shares the damage and falls."
          - 被抛出（至多 20 尺）撞墙者每 10 尺受 1d6 伤害；被其砸中者须通过 DC 13 敏捷豁免，否则受同样伤害并倒地。
    multiattack: [{slam: 2}]
  barbed_devil:
    name: [Barbed Devil, 针刺魔, 猬魔]
    size: medium
    kind: fiend
    challenge: 5
    xp: 1800
    stats: {ac: 15, max_hp: 110, str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14, str_save: 6, con_save: 7, wis_save: 5, cha_save: 5, deception: 5, insight: 5, perception: 8}
    hit_dice: 13d8+52
    speed: {walk: 30}
    senses: {darkvision: 120}
    languages: ["Infernal, telepathy 120 ft.", 炼狱语，心灵感应120尺]
    immune: [fire, poison]
    resistant: [cold, unsilvered]
    never: [poisoned]
    traits:
      - name: [Barbed Hide, 倒刺皮肤]
        by_hand:
          - Whoever is grappling it takes 1d10 piercing as its turn starts.
          - 它的回合开始时，擒抱它的生物受 1d10 穿刺伤害。
      - devils_sight
      - magic_resistance
    actions:
      claw: {name: [Claw, 爪击], attack: melee, bonus: 6, effects: [{damage: {piercing: 1d6+3}}]}
      tail: {name: [Tail, 尾击], attack: melee, bonus: 6, effects: [{damage: {piercing: 2d6+3}}]}
      hurl_flame:
        name: [Hurl Flame, 投掷烈焰]
        attack: ranged
        bonus: 5
        reach: far
        magical: true
        effects: [{damage: {fire: 3d6}}]
    multiattack: [{tail: 1, claw: 2}, {hurl_flame: 2}]
  bulette:
    name: [Bulette, 鲨蜥兽]
    size: large
    kind: monstrosity
    challenge: 5
    xp: 1800
    stats: {ac: 17, max_hp: 94, str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5, perception: 6}
    hit_dice: 9d10+45
    speed: {walk: 40, burrow: 40}
    senses: {darkvision: 60, tremorsense: 60}
    traits:
      - name: [Standing Leap, 立定跳跃]
        note: ["Jumps 30 feet along or 15 up, with no run-up.", 无需助跑即可跳 30 尺远或 15 尺高。]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 7, effects: [{damage: {piercing: 4d12+4}}]}
      deadly_leap:
        name: [Deadly Leap, 致命跳跃]
        targets: area
        effects:
          - save: {stat: str_save, dc: 16, halves: true, or_stat: dex_save}
            damage: {bludgeoning: 3d6+4, slashing: 3d6+4}
            gives: [prone]
        by_hand: [It must jump 15 feet first. Those who pass are shoved clear., 须先跳跃 15 尺；豁免成功者被推开。]
  earth_elemental:
    name: [Earth Elemental, 土元素]
    size: large
    kind: elemental
    challenge: 5
    xp: 1800
    stats: {ac: 17, max_hp: 126, str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
    hit_dice: 12d10+60
    speed: {walk: 30, burrow: 30}
    senses: {darkvision: 60, tremorsense: 60}
    languages: [Terran, 土族语]
    immune: [poison]
    resistant: [nonmagical]
    vulnerable: [thunder]
    never: [exhaustion, paralyzed, petrified, poisoned, unconscious]
    traits: [earth_glide, siege_monster]
    actions:
      slam: {name: [Slam, 猛击], attack: melee, bonus: 8, effects: [{damage: {bludgeoning: 2d8+5}}]}
    multiattack: [{slam: 2}]
  fire_elemental:
    name: [Fire Elemental, 火元素]
    size: large
    kind: elemental
    challenge: 5
    xp: 1800
    stats: {ac: 13, max_hp: 102, str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
    hit_dice: 12d10+36
    speed: {walk: 50}
    senses: {darkvision: 60}
    languages: [Ignan, 火族语]
    immune: [fire, poison]
    resistant: [nonmagical]
    never: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits:
      - name: [Fire Form, 火焰形态]
        triggers: {struck: {effects: [{damage: {fire: 1d10}}]}}
        by_hand:
          - It can pass an inch-wide gap or enter a foe's space; the first entry each turn deals them 1d10 fire and sets them on fire.
          - 可穿过一寸宽的缝隙或进入敌人的空间；每回合首次进入时对其造成 1d10 火焰伤害并使其着火。
      - name: [Illumination, 照明]
        note: ["Gives bright light for 30 feet, and dim for as far again.", 发出 30 尺明亮光照及其外 30 尺微光。]
      - name: [Water Susceptibility, 惧水]
        by_hand:
          - "Takes 1 cold for each gallon thrown on it, or each 5 feet waded."
          - 每被泼一加仑水或涉水 5 尺，受 1 点寒冷伤害。
    actions:
      touch: {name: [Touch, 触碰], attack: melee, bonus: 6, effects: [{damage: {fire: 2d6+3}}, {gives: [on_fire_d10]}]}
    multiattack: [{touch: 2}]
  flesh_golem:
    name: [Flesh Golem, 血肉魔像]
    size: medium
    kind: construct
    challenge: 5
    xp: 1800
    stats: {ac: 9, max_hp: 93, str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
    hit_dice: 11d8+44
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [understands the languages of its creator but can't speak, 懂创造者的语言但不会说]
    immune: [lightning, poison, not_adamantine]
    never: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits:
      - name: [Berserk, 狂暴]
        by_hand:
          - "Starting a turn at 40 HP or less, on a 6 on a d6 it attacks whatever is nearest until fully healed. Its maker can calm it with a DC 15 Persuasion check."
          - 回合开始时生命值不高于 40 则掷 d6，得 6 便攻击最近的目标，直到生命值回满。创造者可用 DC 15 游说检定安抚它。
      - name: [Aversion of Fire, 畏火]
        by_hand:
          - "After fire damage, it has disadvantage on attacks and checks until its next turn ends."
          - 受火焰伤害后，攻击与检定具有劣势，直到它下回合结束。
      - immutable_form
      - lightning_absorption
      - magic_resistance
      - magic_weapons
    actions:
      slam: {name: [Slam, 猛击], attack: melee, bonus: 7, magical: true, effects: [{damage: {bludgeoning: 2d8+4}}]}
    multiattack: [{slam: 2}]
  giant_crocodile:
    name: [Giant Crocodile, 巨鳄]
    size: huge
    kind: beast
    challenge: 5
    xp: 1800
    stats: {ac: 14, max_hp: 85, str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7, stealth: 5}
    hit_dice: 9d12+27
    speed: {walk: 30, swim: 50}
    traits: [{name: [Hold Breath, 屏息], note: [Goes 30 minutes without breathing., 可屏息 30 分钟。]}]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 8
        effects: [{damage: {piercing: 3d10+5}}, {gives: [grappled, restrained], lasting: {escape: 16}}]
        grips: 1
      tail:
        name: [Tail, 尾击]
        attack: melee
        bonus: 8
        effects:
          - {damage: {bludgeoning: 2d8+5}, only: {without: grappled}}
          - {save: {stat: str_save, dc: 16}, gives: [prone], only: {without: grappled}}
    multiattack: [{bite: 1, tail: 1}]
  giant_shark:
    name: [Giant Shark, 巨鲨]
    size: huge
    kind: beast
    challenge: 5
    xp: 1800
    stats: {ac: 13, max_hp: 126, str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5, perception: 3}
    hit_dice: 11d12+55
    speed: {swim: 50}
    senses: {blindsight: 60}
    traits: [blood_frenzy, water_breathing]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 9, effects: [{damage: {piercing: 3d10+6}}]}
  gladiator:
    name: [Gladiator, 角斗士]
    size: medium
    kind: humanoid
    challenge: 5
    xp: 1800
    stats: {ac: 16, max_hp: 112, str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15, str_save: 7, dex_save: 5, con_save: 6, athletics: 10, intimidation: 5}
    hit_dice: 15d8+45
    speed: {walk: 30}
    languages: [any one language (usually Common), 任意一种语言（多为通用语）]
    traits: [brave, brute]
    actions:
      spear: {name: [Spear, 矛], attack: either, bonus: 7, reach: near, effects: [{damage: {piercing: 2d6+4}}]}
      spear_two_handed:
        name: [Spear (two-handed), 矛（双手）]
        attack: melee
        bonus: 7
        effects: [{damage: {piercing: 2d8+4}}]
      shield_bash:
        name: [Shield Bash, 盾击]
        attack: melee
        bonus: 7
        effects:
          - {damage: {bludgeoning: 2d4+4}}
          - {only: {largest: medium}, save: {stat: str_save, dc: 15}, gives: [prone]}
      parry:
        name: [Parry, 格挡]
        cost: reaction
        reach: self
        side: ally
        when: hit_in_melee
        effects: [{gives: [parrying_3], lasting: {until: own_start, ends_on: [attacked]}}]
    multiattack:
      - {spear: 3}
      - {shield_bash: 3}
      - {spear: 2}
      - {spear: 2, shield_bash: 1}
      - {spear: 1, shield_bash: 2}
      - {spear_two_handed: 3}
  gorgon:
    name: [Gorgon, 石化牛]
    size: large
    kind: monstrosity
    challenge: 5
    xp: 1800
    stats: {ac: 19, max_hp: 114, str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7, perception: 4}
    hit_dice: 12d10+48
    speed: {walk: 40}
    senses: {darkvision: 60}
    never: [petrified]
    traits:
      - name: [Trampling Charge, 践踏冲锋]
        actions: [gore]
        triggers:
          hits:
            effects: [{save: {stat: str_save, dc: 16}, gives: [prone]}, {only: {with_condition: prone}, then: hooves}]
        only_if: charging
        once_a_turn: true
    actions:
      gore: {name: [Gore, 顶撞], attack: melee, bonus: 8, effects: [{damage: {piercing: 2d12+5}}]}
      hooves: {name: [Hooves, 蹄击], attack: melee, bonus: 8, effects: [{damage: {bludgeoning: 2d10+5}}]}
      petrifying_breath:
        name: [Petrifying Breath, 石化吐息]
        reach: near
        uses: {recharge: 5}
        effects:
          - save: {stat: con_save, dc: 13}
            gives: [restrained]
            lasting: {until: target_end, save_again: end, becomes: [petrified]}
  half_red_dragon_veteran:
    name: [Half-Red Dragon Veteran, 半红龙老兵]
    size: medium
    kind: humanoid
    challenge: 5
    xp: 1800
    stats: {ac: 18, max_hp: 65, str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    hit_dice: 10d8+20
    speed: {walk: 30}
    senses: {blindsight: 10, darkvision: 60}
    languages: ["Common, Draconic", 通用语，龙语]
    resistant: [fire]
    actions:
      longsword: {name: [Longsword, 长剑], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d8+3}}]}
      longsword_two_handed:
        name: [Longsword (two-handed), 长剑（双手）]
        attack: melee
        bonus: 5
        effects: [{damage: {slashing: 1d10+3}}]
      shortsword: {name: [Shortsword, 短剑], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d6+3}}]}
      heavy_crossbow:
        name: [Heavy Crossbow, 重弩]
        attack: ranged
        bonus: 3
        reach: far
        effects: [{damage: {piercing: 1d10+1}}]
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 15, halves: true}, damage: {fire: 7d6}}]
    multiattack: [{longsword: 2, shortsword: 1}, {longsword_two_handed: 2}]
  hill_giant:
    name: [Hill Giant, 山丘巨人]
    size: huge
    kind: giant
    challenge: 5
    xp: 1800
    stats: {ac: 13, max_hp: 105, str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6, perception: 2}
    hit_dice: 10d12+40
    speed: {walk: 40}
    languages: [Giant, 巨人语]
    actions:
      greatclub: {name: [Greatclub, 巨棒], attack: melee, bonus: 8, effects: [{damage: {bludgeoning: 3d8+5}}]}
      rock: {name: [Rock, 掷石], attack: ranged, bonus: 8, reach: far, effects: [{damage: {bludgeoning: 3d10+5}}]}
    multiattack: [{greatclub: 2}]
  night_hag:
    name: [Night Hag, 夜鬼婆]
    size: medium
    kind: fiend
    challenge: 5
    xp: 1800
    stats: {ac: 17, max_hp: 112, str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16, deception: 7, insight: 6, perception: 6, stealth: 6}
    hit_dice: 15d8+45
    speed: {walk: 30}
    senses: {darkvision: 120}
    languages: ["Abyssal, Common, Infernal, Primordial", 深渊语，通用语，炼狱语，原初语]
    resistant: [cold, fire, unsilvered]
    never: [charmed]
    traits:
      - magic_resistance
      - name: [Night Hag Items, 夜鬼婆的物品]
        note:
          - It needs its heartstone to turn ethereal; the stone also cures disease. Its soul bag traps evil souls that its haunting kills.
          - 须持有心石才能以太化，心石也能治病；灵魂袋会困住死于它噩梦的邪恶灵魂。
    actions:
      claws: {name: [Claws, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d8+4}}]}
      change_shape:
        name: [Change Shape, 改变形态]
        reach: self
        side: ally
        by_hand:
          - "Becomes a Small or Medium woman, or itself again, with the same figures. It has claws only as itself."
          - 变为小型或中型的女性类人生物，或变回原形，数据不变；仅原形可用爪击。
      etherealness:
        name: [Etherealness, 以太化]
        reach: self
        side: ally
        by_hand:
          - "Crosses to or from the Ethereal Plane, where nothing on this side can touch it."
          - 进出以太位面；身在彼处时，此界的一切都碰不到它。
      nightmare_haunting:
        name: [Nightmare Haunting, 噩梦缠身]
        uses: {per: long}
        note:
          - From the Ethereal Plane it torments a sleeper. After an hour they gain nothing from the rest and lose 1d10 maximum HP until Greater Restoration; at 0 they die.
          - 从以太位面折磨熟睡者；满一小时则该次休息无效，且生命值上限降低 1d10（需高等复原术），降至 0 即死亡。
    casting:
      - dc: 14
        bonus: 6
        at_will: [detect_magic, magic_missile]
        daily: {plane_shift: 2, ray_of_enfeeblement: 2, sleep: 2}
  otyugh:
    name: [Otyugh, 食腐兽]
    size: large
    kind: aberration
    challenge: 5
    xp: 1800
    stats: {ac: 14, max_hp: 114, str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6, con_save: 7}
    hit_dice: 12d10+48
    speed: {walk: 30}
    senses: {darkvision: 120}
    languages: [Otyugh, 食腐兽语]
    traits: [limited_telepathy]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 6
        effects: [{damage: {piercing: 2d8+3}}, {save: {stat: con_save, dc: 15}, gives: [poisoned, diseased]}]
        note:
          - "They save again each day: a pass cures it, and a failure takes 1d10 from their maximum HP until then."
          - 每天再豁免一次：成功即痊愈，失败则生命值上限降低 1d10 直到痊愈。
      tentacle:
        name: [Tentacle, 触手]
        attack: melee
        bonus: 6
        effects:
          - {damage: {bludgeoning: 1d8+3, piercing: 1d8}}
          - {only: {largest: medium}, gives: [grappled, restrained], lasting: {escape: 13}}
        grips: 2
      tentacle_slam:
        name: [Tentacle Slam, 触手猛砸]
        targets: 2
        effects:
          - only: {with_condition: grappled}
            save: {stat: con_save, dc: 14, halves: true}
            damage: {bludgeoning: 2d6+3}
            gives: [stunned]
            lasting: {until: own_end}
    multiattack: [{bite: 1, tentacle: 2}]
  roper:
    name: [Roper, 树绳妖]
    size: large
    kind: monstrosity
    challenge: 5
    xp: 1800
    stats: {ac: 20, max_hp: 93, str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6, perception: 6, stealth: 5}
    hit_dice: 11d10+33
    speed: {walk: 10, climb: 10}
    senses: {darkvision: 60}
    traits:
      - false_appearance
      - name: [Grasping Tendrils, 攫抓卷须]
        by_hand:
          - "Each of six tendrils has AC 20 and 10 HP, or snaps with a DC 15 Str check. It grows another on its next turn."
          - 六条卷须各有 AC 20、生命值 10，也可用 DC 15 力量检定扯断；它下回合即可再长一条。
      - spider_climb
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 7, effects: [{damage: {piercing: 4d8+4}}]}
      tendril:
        name: [Tendril, 卷须]
        attack: melee
        bonus: 7
        reach: far
        effects: [{gives: [grappled, restrained, pinioned], lasting: {escape: 15}}]
        grips: 6
      reel: {name: [Reel, 收卷], reach: far, targets: 6, effects: [{only: {with_condition: grappled}, moves: closer}]}
    multiattack: [{tendril: 4, reel: 1, bite: 1}]
  salamander:
    name: [Salamander, 火蜥蜴]
    size: large
    kind: elemental
    challenge: 5
    xp: 1800
    stats: {ac: 15, max_hp: 90, str: 18, dex: 14, con: 15, int: 11, wis: 10, cha: 12}
    hit_dice: 12d10+24
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [Ignan, 火族语]
    immune: [fire]
    resistant: [nonmagical]
    vulnerable: [cold]
    traits: [{name: [Heated Body, 炽热躯体], triggers: {struck: {effects: [{damage: {fire: 2d6}}]}}}, heated_weapons]
    actions:
      spear:
        name: [Spear, 矛]
        attack: either
        bonus: 7
        reach: near
        effects: [{damage: {piercing: 2d6+4, fire: 1d6}}]
      spear_two_handed:
        name: [Spear (two-handed), 矛（双手）]
        attack: melee
        bonus: 7
        effects: [{damage: {piercing: 2d8+4, fire: 1d6}}]
      tail:
        name: [Tail, 尾击]
        attack: melee
        bonus: 7
        effects: [{damage: {bludgeoning: 2d6+4, fire: 2d6}}, {gives: [grappled, restrained], lasting: {escape: 14}}]
        grips: 1
        sure_of_held: true
    multiattack: [{spear: 1, tail: 1}, {spear_two_handed: 1, tail: 1}]
  shambling_mound:
    name: [Shambling Mound, 蔓生怪]
    size: large
    kind: plant
    challenge: 5
    xp: 1800
    stats: {ac: 15, max_hp: 136, str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5, stealth: 2}
    hit_dice: 16d10+48
    speed: {walk: 20, swim: 20}
    senses: {blindsight: 60}
    immune: [lightning]
    resistant: [cold, fire]
    never: [blinded, exhaustion]
    traits: [lightning_absorption]
    actions:
      slam: {name: [Slam, 猛击], attack: melee, bonus: 7, effects: [{damage: {bludgeoning: 2d8+4}}]}
      engulf:
        name: [Engulf, 吞没]
        effects:
          - {only: {largest: medium}, gives: [grappled, restrained, blinded, buried_in_rot], lasting: {escape: 14}}
        grips: 1
        by_hand: [Only one whom both slams have hit. They cannot breathe., 仅限被两次猛击都命中者；被吞没者无法呼吸。]
    multiattack: [{slam: 2, engulf: 1}]
  triceratops:
    name: [Triceratops, 三角龙]
    size: huge
    kind: beast
    challenge: 5
    xp: 1800
    stats: {ac: 13, max_hp: 95, str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}
    hit_dice: 10d12+30
    speed: {walk: 50}
    traits:
      - name: [Trampling Charge, 践踏冲锋]
        actions: [gore]
        triggers:
          hits:
            effects: [{save: {stat: str_save, dc: 13}, gives: [prone]}, {only: {with_condition: prone}, then: stomp}]
        only_if: charging
        once_a_turn: true
    actions:
      gore: {name: [Gore, 顶撞], attack: melee, bonus: 9, effects: [{damage: {piercing: 4d8+6}}]}
      stomp:
        name: [Stomp, 践踏]
        attack: melee
        bonus: 9
        effects: [{only: {with_condition: prone}, damage: {bludgeoning: 3d10+6}}]
  troll:
    name: [Troll, 巨魔]
    size: large
    kind: giant
    challenge: 5
    xp: 1800
    stats: {ac: 15, max_hp: 84, str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7, perception: 2}
    hit_dice: 8d10+40
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [Giant, 巨人语]
    traits:
      - keen_smell
      - name: [Regeneration, 再生]
        triggers: {own_start: {reach: self, side: ally, effects: [{to: self, heal: 10}]}}
        stopped_by: [acid, fire]
        by_hand:
          - At 0 HP it dies only if its turn starts and it does not regenerate.
          - 生命值为 0 时，只有回合开始未能再生才会死亡。
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 7, effects: [{damage: {piercing: 1d6+4}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d6+4}}]}
    multiattack: [{bite: 1, claw: 2}]
  unicorn:
    name: [Unicorn, 独角兽]
    size: large
    kind: celestial
    challenge: 5
    xp: 1800
    stats: {ac: 12, max_hp: 67, str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
    hit_dice: 9d10+18
    speed: {walk: 50}
    senses: {darkvision: 60}
    languages: ["Celestial, Elvish, Sylvan, telepathy 60 ft.", 天界语，精灵语，木族语，心灵感应60尺]
    immune: [poison]
    never: [charmed, paralyzed, poisoned]
    traits:
      - name: [Charge, 冲锋]
        actions: [horn]
        adds: {damage: 2d8}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 15}, gives: [prone]}]}}
        only_if: charging
        once_a_turn: true
      - magic_resistance
      - magic_weapons
    actions:
      hooves: {name: [Hooves, 蹄击], attack: melee, bonus: 7, magical: true, effects: [{damage: {bludgeoning: 2d6+4}}]}
      horn: {name: [Horn, 角击], attack: melee, bonus: 7, magical: true, effects: [{damage: {piercing: 1d8+4}}]}
      healing_touch:
        name: [Healing Touch, 治疗之触]
        side: ally
        uses: {times: 3, per: long}
        effects: [{heal: 2d8+2, removes: [poisoned, diseased]}]
      teleport:
        name: [Teleport, 传送]
        reach: self
        side: ally
        uses: {per: long}
        by_hand:
          - Carries itself and three willing companions to a place it knows within a mile.
          - 带着至多三个自愿同伴传送到一里内熟悉的地点。
    multiattack: [{hooves: 1, horn: 1}]
    legendary:
      - {name: [Hooves, 蹄击], does: hooves}
      - name: [Shimmering Shield, 微光护盾]
        points: 2
        does: {reach: far, side: ally, effects: [{gives: [shimmering], lasting: {until: own_end}}]}
      - {name: [Heal Self, 自愈], points: 3, does: {reach: self, side: ally, effects: [{to: self, heal: 2d8+2}]}}
    casting:
      - dc: 14
        bonus: 6
        at_will: [detect_evil_and_good, druidcraft, pass_without_trace]
        daily: {calm_emotions: 1, dispel_evil_and_good: 1, entangle: 1}
  vampire_spawn:
    name: [Vampire Spawn, 吸血鬼衍体]
    size: medium
    kind: undead
    challenge: 5
    xp: 1800
    stats: {ac: 15, max_hp: 82, str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12, dex_save: 6, wis_save: 3, perception: 3, stealth: 6}
    hit_dice: 11d8+33
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [the languages it knew in life, 生前所会的语言]
    resistant: [necrotic, nonmagical]
    traits:
      - name: [Regeneration, 再生]
        triggers: {own_start: {reach: self, side: ally, effects: [{to: self, heal: 10}]}}
        stopped_by: [radiant, sunlit]
        by_hand: [Running water stops it too., 流水也会使其失效。]
      - spider_climb
      - vampire_weaknesses
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 6
        effects:
          - {damage: {piercing: 1d6+3}, only: {with_condition: [grappled, restrained, incapacitated]}}
          - damage: {necrotic: 2d6}
            drains_max_hp: necrotic
            heals_user: all
            only: {with_condition: [grappled, restrained, incapacitated]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 6, effects: [{damage: {slashing: 2d4+3}}]}
      claws_grab:
        name: [Claws (grab), 爪击（擒抱）]
        attack: melee
        bonus: 6
        effects: [{gives: [grappled], lasting: {escape: 13}}]
    multiattack: [{claws: 2}, {claws: 1, bite: 1}, {claws_grab: 1, bite: 1}]
  water_elemental:
    name: [Water Elemental, 水元素]
    size: large
    kind: elemental
    challenge: 5
    xp: 1800
    stats: {ac: 14, max_hp: 114, str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
    hit_dice: 12d10+48
    speed: {walk: 30, swim: 90}
    senses: {darkvision: 60}
    languages: [Aquan, 水族语]
    immune: [poison]
    resistant: [acid, nonmagical]
    never: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits:
      - name: [Water Form, 水体形态]
        note: ["Can share a foe's space, and pass a gap an inch wide.", 可停留在敌人的空间内，也可穿过一寸宽的缝隙。]
      - name: [Freeze, 冻结]
        by_hand:
          - Cold damage takes 20 feet from its speed until its next turn ends.
          - 受寒冷伤害后速度 -20 尺，直到它下回合结束。
    actions:
      slam: {name: [Slam, 猛击], attack: melee, bonus: 7, effects: [{damage: {bludgeoning: 2d8+4}}]}
      whelm:
        name: [Whelm, 淹没]
        targets: area
        uses: {recharge: 4}
        effects:
          - {save: {stat: str_save, dc: 15}, damage: {bludgeoning: 2d8+4}}
          - {only: {largest: large, failed_by: 1}, gives: [grappled, restrained, whelmed], lasting: {escape: 14}}
        by_hand:
          - "It holds one Large creature or two smaller, who cannot breathe. A friend can pull one out with a DC 14 Str check."
          - 可困住一个大型或两个更小的生物，被困者无法呼吸；同伴可用 DC 14 力量检定拉出一个。
    multiattack: [{slam: 2}]
  werebear_bear:
    name: ["Werebear, Bear Form", 熊人（熊形态）]
    size: medium
    kind: humanoid
    challenge: 5
    xp: 1800
    stats: {ac: 11, max_hp: 135, str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12, perception: 7}
    hit_dice: 18d8+54
    speed: {walk: 40, climb: 30}
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or bear form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与熊形态间变换，生命值不变；各形态另有条目。
      - keen_smell
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 7
        effects:
          - {damage: {piercing: 2d10+4}}
          - {only: {kinds: [humanoid]}, save: {stat: con_save, dc: 14}, gives: [lycanthropy]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d8+4}}]}
    multiattack: [{claw: 2}]
  werebear_human:
    name: ["Werebear, Human Form", 熊人（人类形态）]
    size: medium
    kind: humanoid
    challenge: 5
    xp: 1800
    stats: {ac: 10, max_hp: 135, str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12, perception: 7}
    hit_dice: 18d8+54
    speed: {walk: 30}
    languages: [Common, 通用语]
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or bear form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与熊形态间变换，生命值不变；各形态另有条目。
      - keen_smell
    actions:
      greataxe: {name: [Greataxe, 巨斧], attack: melee, bonus: 7, effects: [{damage: {slashing: 1d12+4}}]}
    multiattack: [{greataxe: 2}]
  werebear_hybrid:
    name: ["Werebear, Hybrid Form", 熊人（混种形态）, werebear, 熊人]
    size: medium
    kind: humanoid
    challenge: 5
    xp: 1800
    stats: {ac: 11, max_hp: 135, str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12, perception: 7}
    hit_dice: 18d8+54
    speed: {walk: 40, climb: 30}
    languages: [Common, 通用语]
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or bear form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与熊形态间变换，生命值不变；各形态另有条目。
      - keen_smell
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 7
        effects:
          - {damage: {piercing: 2d10+4}}
          - {only: {kinds: [humanoid]}, save: {stat: con_save, dc: 14}, gives: [lycanthropy]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d8+4}}]}
      greataxe: {name: [Greataxe, 巨斧], attack: melee, bonus: 7, effects: [{damage: {slashing: 1d12+4}}]}
    multiattack: [{claw: 2}, {greataxe: 2}, {greataxe: 1, claw: 1}]
  wraith:
    name: [Wraith, 缚灵]
    size: medium
    kind: undead
    challenge: 5
    xp: 1800
    stats: {ac: 13, max_hp: 67, str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
    hit_dice: 9d8+27
    speed: {walk: 0, hover: 60}
    senses: {darkvision: 60}
    languages: [the languages it knew in life, 生前所会的语言]
    immune: [necrotic, poison]
    resistant: [acid, cold, fire, lightning, thunder, unsilvered]
    never: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained]
    traits: [incorporeal_movement, sunlight_sensitivity]
    actions:
      life_drain:
        name: [Life Drain, 生命吸取]
        attack: melee
        bonus: 6
        effects: [{damage: {necrotic: 4d8+3}}, {save: {stat: con_save, dc: 14}, drains_max_hp: necrotic}]
      create_specter:
        name: [Create Specter, 创造幽灵]
        by_hand:
          - Raises a specter from a humanoid killed by violence in the last minute; it can command seven.
          - 把一分钟内横死的类人生物唤起为幽灵，至多控制七个。
  xorn:
    name: [Xorn, 索尔石怪]
    size: medium
    kind: elemental
    challenge: 5
    xp: 1800
    stats: {ac: 19, max_hp: 73, str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11, perception: 6, stealth: 3}
    hit_dice: 7d8+42
    speed: {walk: 20, burrow: 20}
    senses: {darkvision: 60, tremorsense: 60}
    languages: [Terran, 土族语]
    resistant: [not_adamantine]
    traits:
      - earth_glide
      - stone_camouflage
      - name: [Treasure Sense, 寻宝感官]
        note: [Smells out gems and precious metal within 60 feet., 能嗅出 60 尺内的宝石与贵金属。]
      - {name: [Brittle, 脆硬], by_hand: [Bludgeoning weapons get past its resistance., 钝击武器不受其抗性影响。]}
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 6, effects: [{damage: {piercing: 3d6+3}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 6, effects: [{damage: {slashing: 1d6+3}}]}
    multiattack: [{claw: 3, bite: 1}]
