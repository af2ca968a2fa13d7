# Creatures of challenge 1 and 2. For the source of the figures, see words.yaml.
creatures:
  animated_armor:
    name: [Animated Armor, 活化盔甲, animated armour]
    size: medium
    kind: construct
    challenge: 1
    xp: 200
    stats: {ac: 18, max_hp: 33, str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}
    hit_dice: 6d8+6
    speed: {walk: 25}
    senses: {blindsight: 60}
    immune: [poison, psychic]
    never: [blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [antimagic_susceptibility, false_appearance]
    actions:
      slam: {name: [Slam, 猛击], attack: melee, bonus: 4, effects: [{damage: {bludgeoning: 1d6+2}}]}
    multiattack: [{slam: 2}]
  brass_dragon_wyrmling:
    name: [Brass Dragon Wyrmling, 黄铜龙雏龙]
    size: medium
    kind: dragon
    challenge: 1
    xp: 200
    stats: {ac: 16, max_hp: 16, str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13, dex_save: 2, con_save: 3, wis_save: 2, cha_save: 3, perception: 4, stealth: 2}
    hit_dice: 3d8+3
    speed: {walk: 30, burrow: 15, fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    languages: [Draconic, 龙语]
    immune: [fire]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d10+2}}]}
      fire_breath:
        name: [Fire Breath, 火焰吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 11, halves: true}, damage: {fire: 4d6}}]
      sleep_breath:
        name: [Sleep Breath, 睡眠吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 11}, gives: [unconscious], lasting: {rounds: 10, ends_on: [hurt, woken]}}]
  brown_bear:
    name: [Brown Bear, 棕熊]
    size: large
    kind: beast
    challenge: 1
    xp: 200
    stats: {ac: 11, max_hp: 34, str: 19, dex: 10, con: 16, int: 2, wis: 13, cha: 7, perception: 3}
    hit_dice: 4d10+12
    speed: {walk: 40, climb: 30}
    traits: [keen_smell]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d8+4}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 5, effects: [{damage: {slashing: 2d6+4}}]}
    multiattack: [{bite: 1, claws: 1}]
  bugbear:
    name: [Bugbear, 熊地精]
    size: medium
    kind: humanoid
    challenge: 1
    xp: 200
    stats: {ac: 16, max_hp: 27, str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9, stealth: 6, survival: 2}
    hit_dice: 5d8+5
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: ["Common, Goblin", 通用语，地精语]
    traits: [brute, {name: [Surprise Attack, 突袭打击], adds: {damage: 2d6}, versus: {with_condition: surprised}}]
    actions:
      morningstar: {name: [Morningstar, 钉头锤], attack: melee, bonus: 4, effects: [{damage: {piercing: 2d8+2}}]}
      javelin: {name: [Javelin, 标枪], attack: melee, bonus: 4, effects: [{damage: {piercing: 2d6+2}}]}
      javelin_thrown:
        name: [Javelin (thrown), 标枪（投掷）]
        attack: ranged
        bonus: 4
        reach: near
        effects: [{damage: {piercing: 1d6+2}}]
  copper_dragon_wyrmling:
    name: [Copper Dragon Wyrmling, 赤铜龙雏龙]
    size: medium
    kind: dragon
    challenge: 1
    xp: 200
    stats: {ac: 16, max_hp: 22, str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13, dex_save: 3, con_save: 3, wis_save: 2, cha_save: 3, perception: 4, stealth: 3}
    hit_dice: 4d8+4
    speed: {walk: 30, climb: 30, fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    languages: [Draconic, 龙语]
    immune: [acid]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d10+2}}]}
      acid_breath:
        name: [Acid Breath, 强酸吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 11, halves: true}, damage: {acid: 4d8}}]
      slowing_breath:
        name: [Slowing Breath, 缓速吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 11}, gives: [sluggish], lasting: {rounds: 10, save_again: end}}]
  death_dog:
    name: [Death Dog, 死亡犬]
    size: medium
    kind: monstrosity
    challenge: 1
    xp: 200
    stats: {ac: 12, max_hp: 39, str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6, perception: 5, stealth: 4}
    hit_dice: 6d8+12
    speed: {walk: 40}
    senses: {darkvision: 120}
    traits:
      - name: [Two-Headed, 双头]
        edge: {save: 1}
        against: [blinded, deafened, charmed, frightened, stunned, unconscious]
      - {name: [Watchful, 警觉], edge: {perception: 1}}
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects: [{damage: {piercing: 1d6+2}}, {save: {stat: con_save, dc: 12}, gives: [poisoned, diseased]}]
        note:
          - "They save again each day; a failure takes 1d10 from their maximum HP until cured, and at 0 they die."
          - 每天再豁免一次，失败则生命值上限降低 1d10 直到治愈，降至 0 即死亡。
    multiattack: [{bite: 2}]
  dire_wolf:
    name: [Dire Wolf, 恐狼]
    size: large
    kind: beast
    challenge: 1
    xp: 200
    stats: {ac: 14, max_hp: 37, str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7, perception: 3, stealth: 4}
    hit_dice: 5d10+10
    speed: {walk: 50}
    traits: [keen_hearing_and_smell, pack_tactics]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 5
        effects: [{damage: {piercing: 2d6+3}}, {save: {stat: str_save, dc: 13}, gives: [prone]}]
  dryad:
    name: [Dryad, 树精]
    size: medium
    kind: fey
    challenge: 1
    xp: 200
    stats: {ac: 11, max_hp: 22, str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18, perception: 4, stealth: 5}
    hit_dice: 5d8
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: ["Elvish, Sylvan", 精灵语，木族语]
    traits:
      - magic_resistance
      - name: [Speak with Beasts and Plants, 与动植物交谈]
        note: ["Beasts and plants understand it, and it them.", 能与野兽和植物互相交谈。]
      - name: [Tree Stride, 树跃]
        by_hand:
          - "Once a turn, 10 feet of movement takes it from one big living tree to another within 60 feet."
          - 每回合一次，花 10 尺移动力从一棵活的大树穿到 60 尺内的另一棵。
    actions:
      club: {name: [Club, 短棒], attack: melee, bonus: 2, effects: [{damage: {bludgeoning: 1d4}}]}
      club_shillelagh:
        name: [Club (shillelagh), 短棒（橡棍术）]
        attack: melee
        bonus: 6
        magical: true
        effects: [{damage: {bludgeoning: 1d8+4}}]
        only_while: wielding_cudgel
      fey_charm:
        name: [Fey Charm, 精类魅惑]
        reach: near
        magical: true
        effects:
          - only: {kinds: [humanoid, beast]}
            save: {stat: wis_save, dc: 14, once: true}
            gives: [charmed]
            lasting: {rounds: 14400}
        by_hand:
          - "They treat it as a dear friend, and save again whenever its side harms them. It can keep one humanoid and three beasts. Whoever passes the save is safe from this for a day."
          - 目标视它为挚友；每当它一方伤害目标，目标可再豁免。最多同时魅惑一个类人生物和三只野兽。豁免成功者一天内不再受其影响。
    casting:
      - dc: 14
        bonus: 6
        at_will: [druidcraft]
        daily: {entangle: 3, goodberry: 3, barkskin: 1, pass_without_trace: 1, shillelagh: 1}
  duergar:
    name: [Duergar, 灰矮人]
    size: medium
    kind: humanoid
    challenge: 1
    xp: 200
    stats: {ac: 16, max_hp: 26, str: 14, dex: 11, con: 14, int: 11, wis: 10, cha: 9}
    hit_dice: 4d8+8
    speed: {walk: 25}
    senses: {darkvision: 120}
    languages: ["Dwarvish, Undercommon", 矮人语，地底通用语]
    resistant: [poison]
    traits:
      - {name: [Duergar Resilience, 灰矮人韧性], edge: {save: 1}, against: [poison, poisoned, charmed, paralyzed]}
      - sunlight_sensitivity
      - magic_resistance
    actions:
      enlarge:
        name: [Enlarge, 变巨]
        reach: self
        side: ally
        uses: {per: short}
        effects: [{ends: casts, gives: [towering], lasting: {rounds: 10}}]
      war_pick: {name: [War Pick, 战镐], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d8+2}}]}
      javelin: {name: [Javelin, 标枪], attack: either, bonus: 4, reach: near, effects: [{damage: {piercing: 1d6+2}}]}
      invisibility:
        name: [Invisibility, 隐形]
        reach: self
        side: ally
        uses: {per: short}
        effects: [{to: self, gives: [invisible], lasting: {rounds: 600, ends_on: [harms, casts]}}]
        concentration: true
  ghoul:
    name: [Ghoul, 食尸鬼]
    size: medium
    kind: undead
    challenge: 1
    xp: 200
    stats: {ac: 12, max_hp: 22, str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
    hit_dice: 5d8
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [Common, 通用语]
    immune: [poison]
    never: [poisoned, charmed, exhaustion]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 2, effects: [{damage: {piercing: 2d6+2}}]}
      claws:
        name: [Claws, 爪击]
        attack: melee
        bonus: 4
        effects:
          - {damage: {slashing: 2d4+2}}
          - {only: {except_kinds: [elf, undead]}, save: {stat: con_save, dc: 10}, gives: [paralyzed], lasting: {rounds: 10, save_again: end}}
  giant_eagle:
    name: [Giant Eagle, 巨鹰]
    size: large
    kind: beast
    challenge: 1
    xp: 200
    stats: {ac: 13, max_hp: 26, str: 16, dex: 17, con: 13, int: 8, wis: 14, cha: 10, perception: 4}
    hit_dice: 4d10+4
    speed: {walk: 10, fly: 80}
    languages: ["Giant Eagle, understands Common and Auran but can't speak", 巨鹰语，懂通用语、气族语但不会说]
    traits: [keen_sight]
    actions:
      beak: {name: [Beak, 喙啄], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d6+3}}]}
      talons: {name: [Talons, 禽爪], attack: melee, bonus: 5, effects: [{damage: {slashing: 2d6+3}}]}
    multiattack: [{beak: 1, talons: 1}]
  giant_hyena:
    name: [Giant Hyena, 巨鬣狗]
    size: large
    kind: beast
    challenge: 1
    xp: 200
    stats: {ac: 12, max_hp: 45, str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 7, perception: 3}
    hit_dice: 6d10+12
    speed: {walk: 50}
    traits: [rampage]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 2d6+3}}]}
  giant_octopus:
    name: [Giant Octopus, 巨章鱼]
    size: large
    kind: beast
    challenge: 1
    xp: 200
    stats: {ac: 11, max_hp: 52, str: 17, dex: 13, con: 13, int: 4, wis: 10, cha: 4, perception: 4, stealth: 5}
    hit_dice: 8d10+8
    speed: {walk: 10, swim: 60}
    senses: {darkvision: 60}
    traits:
      - {name: [Hold Breath, 屏息], note: [Goes 60 minutes without breathing., 可屏息 60 分钟。]}
      - underwater_camouflage
      - water_breathing
    actions:
      tentacles:
        name: [Tentacles, 触手]
        attack: melee
        bonus: 5
        reach: near
        effects: [{damage: {bludgeoning: 2d6+3}}, {gives: [grappled, restrained], lasting: {escape: 16}}]
        grips: 1
      ink_cloud:
        name: [Ink Cloud, 墨云]
        reach: self
        side: ally
        uses: {per: short}
        by_hand:
          - "Under water, ink blocks sight for 20 feet around it for a minute, and it may Dash as a bonus action."
          - 在水下，墨汁遮蔽周围 20 尺一分钟，随后它可用附赠动作疾走。
  giant_spider:
    name: [Giant Spider, 巨蜘蛛]
    size: large
    kind: beast
    challenge: 1
    xp: 200
    stats: {ac: 14, max_hp: 26, str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4, stealth: 7}
    hit_dice: 4d10+4
    speed: {walk: 30, climb: 30}
    senses: {blindsight: 10, darkvision: 60}
    traits: [spider_climb, web_sense, web_walker]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 5
        effects:
          - {damage: {piercing: 1d8+3}}
          - {save: {stat: con_save, dc: 11, halves: true}, damage: {poison: 2d8}}
          - {only: {felled: true}, life: stabilises, gives: [poisoned, paralyzed], lasting: {rounds: 600}}
      web:
        name: [Web, 蛛网]
        attack: ranged
        bonus: 5
        reach: near
        uses: {recharge: 5}
        effects: [{gives: [restrained], lasting: {escape: 12}}]
        by_hand:
          - "The web can also be cut or burnt: AC 10, 5 HP, double from fire, none from bludgeoning, poison or psychic."
          - 蛛网也可被破坏：AC 10，生命值 5，火焰伤害加倍，不受钝击、毒素与心灵伤害。
  giant_toad:
    name: [Giant Toad, 巨蟾蜍]
    size: large
    kind: beast
    challenge: 1
    xp: 200
    stats: {ac: 11, max_hp: 39, str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
    hit_dice: 6d10+6
    speed: {walk: 20, swim: 40}
    senses: {darkvision: 30}
    traits:
      - amphibious
      - name: [Standing Leap, 立定跳跃]
        note: ["Jumps 20 feet along or 10 up, with no run-up.", 无需助跑即可跳 20 尺远或 10 尺高。]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects: [{damage: {piercing: 1d10+2, poison: 1d10}}, {gives: [grappled, restrained], lasting: {escape: 13}}]
        grips: 1
      swallow:
        name: [Swallow, 吞咽]
        attack: melee
        bonus: 4
        effects:
          - only: {largest: medium, with_condition: grappled}
            damage: {piercing: 1d10+2, poison: 1d10}
            gives: [swallowed, digested_3d6]
            removes: [grappled, restrained]
        grips: 1
  giant_vulture:
    name: [Giant Vulture, 巨秃鹫]
    size: large
    kind: beast
    challenge: 1
    xp: 200
    stats: {ac: 10, max_hp: 22, str: 15, dex: 10, con: 15, int: 6, wis: 12, cha: 7, perception: 3}
    hit_dice: 3d10+6
    speed: {walk: 10, fly: 60}
    languages: [understands Common but can't speak, 懂通用语但不会说]
    traits: [keen_sight_and_smell, pack_tactics]
    actions:
      beak: {name: [Beak, 喙啄], attack: melee, bonus: 4, effects: [{damage: {piercing: 2d4+2}}]}
      talons: {name: [Talons, 禽爪], attack: melee, bonus: 4, effects: [{damage: {slashing: 2d6+2}}]}
    multiattack: [{beak: 1, talons: 1}]
  harpy:
    name: [Harpy, 鸟妖, 鹰身女妖]
    size: medium
    kind: monstrosity
    challenge: 1
    xp: 200
    stats: {ac: 11, max_hp: 38, str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
    hit_dice: 7d8+7
    speed: {walk: 20, fly: 40}
    languages: [Common, 通用语]
    actions:
      claws: {name: [Claws, 爪击], attack: melee, bonus: 3, effects: [{damage: {slashing: 2d4+1}}]}
      club: {name: [Club, 短棒], attack: melee, bonus: 3, effects: [{damage: {bludgeoning: 1d4+1}}]}
      luring_song:
        name: [Luring Song, 诱惑之歌]
        reach: far
        targets: area
        magical: true
        effects:
          - only: {kinds: [humanoid, giant]}
            save: {stat: wis_save, dc: 11, once: true}
            gives: [charmed, incapacitated]
            lasting: {save_again: end}
        by_hand:
          - "It sings on with a bonus action each turn. The lured walk straight to it, and also save when others hurt them or before stepping into danger. Whoever passes the save is safe from this for a day."
          - 它每回合用附赠动作续唱。受诱者径直走向它；被他人伤害或将踏入险地时也可豁免。豁免成功者一天内不再受其影响。
    multiattack: [{claws: 1, club: 1}]
  hippogriff:
    name: [Hippogriff, 骏鹰]
    size: large
    kind: monstrosity
    challenge: 1
    xp: 200
    stats: {ac: 11, max_hp: 19, str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8, perception: 5}
    hit_dice: 3d10+3
    speed: {walk: 40, fly: 60}
    traits: [keen_sight]
    actions:
      beak: {name: [Beak, 喙啄], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d10+3}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 5, effects: [{damage: {slashing: 2d6+3}}]}
    multiattack: [{beak: 1, claws: 1}]
  imp:
    name: [Imp, 小魔鬼]
    size: tiny
    kind: fiend
    challenge: 1
    xp: 200
    stats: {ac: 13, max_hp: 10, str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14, deception: 4, insight: 3, persuasion: 4, stealth: 5}
    hit_dice: 3d4+3
    speed: {walk: 20, fly: 40}
    senses: {darkvision: 120}
    languages: ["Infernal, Common", 炼狱语，通用语]
    immune: [fire, poison]
    resistant: [cold, unsilvered]
    never: [poisoned]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it becomes a rat, raven or spider, or changes back."
          - 可用动作变为老鼠、渡鸦或蜘蛛，或变回原形。
      - devils_sight
      - magic_resistance
    actions:
      sting:
        name: [Sting, 蛰刺]
        attack: melee
        bonus: 5
        effects: [{damage: {piercing: 1d4+3}}, {save: {stat: con_save, dc: 11, halves: true}, damage: {poison: 3d6}}]
      invisibility:
        name: [Invisibility, 隐形]
        reach: self
        side: ally
        effects: [{to: self, gives: [invisible], lasting: {ends_on: [harms, casts]}}]
        concentration: true
  lion:
    name: [Lion, 狮子]
    size: large
    kind: beast
    challenge: 1
    xp: 200
    stats: {ac: 12, max_hp: 26, str: 17, dex: 15, con: 13, int: 3, wis: 12, cha: 8, perception: 3, stealth: 6}
    hit_dice: 4d10+4
    speed: {walk: 50}
    traits:
      - keen_smell
      - pack_tactics
      - name: [Pounce, 猛扑]
        actions: [claw]
        triggers:
          hits:
            effects: [{save: {stat: str_save, dc: 13}, gives: [prone]}, {only: {with_condition: prone}, then: bite}]
        only_if: charging
        once_a_turn: true
      - {name: [Running Leap, 助跑跳跃], note: ["With a short run-up, it jumps 25 feet.", 短距助跑后可跳 25 尺远。]}
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d8+3}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d6+3}}]}
  quasit:
    name: [Quasit, 夸塞魔]
    size: tiny
    kind: fiend
    challenge: 1
    xp: 200
    stats: {ac: 13, max_hp: 7, str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10, stealth: 5}
    hit_dice: 3d4
    speed: {walk: 40}
    senses: {darkvision: 120}
    languages: ["Abyssal, Common", 深渊语，通用语]
    immune: [poison]
    resistant: [cold, fire, lightning, nonmagical]
    never: [poisoned]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it becomes a bat, centipede or toad, or changes back."
          - 可用动作变为蝙蝠、蜈蚣或蟾蜍，或变回原形。
      - magic_resistance
    actions:
      claw:
        name: [Claw, 爪击]
        attack: melee
        bonus: 4
        effects:
          - {damage: {piercing: 1d4+3}}
          - save: {stat: con_save, dc: 10}
            damage: {poison: 2d4}
            gives: [poisoned]
            lasting: {rounds: 10, save_again: end}
      scare:
        name: [Scare, 惊吓]
        reach: near
        uses: {per: long}
        effects:
          - {save: {stat: wis_save, dc: 10}, gives: [frightened], lasting: {rounds: 10, save_again: end, edge: -1}}
      invisibility:
        name: [Invisibility, 隐形]
        reach: self
        side: ally
        effects: [{to: self, gives: [invisible], lasting: {ends_on: [harms, casts]}}]
        concentration: true
  specter:
    name: [Specter, 幽灵, spectre]
    size: medium
    kind: undead
    challenge: 1
    xp: 200
    stats: {ac: 12, max_hp: 22, str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11}
    hit_dice: 5d8
    speed: {walk: 0, hover: 50}
    senses: {darkvision: 60}
    languages: [understands all languages it knew in life but can't speak, 懂生前所会的语言但不会说]
    immune: [necrotic, poison]
    resistant: [acid, cold, fire, lightning, thunder, nonmagical]
    never: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits: [incorporeal_movement, sunlight_sensitivity]
    actions:
      life_drain:
        name: [Life Drain, 生命吸取]
        attack: melee
        bonus: 4
        magical: true
        effects: [{damage: {necrotic: 3d6}}, {save: {stat: con_save, dc: 10}, drains_max_hp: necrotic}]
  spy:
    name: [Spy, 间谍]
    size: medium
    kind: humanoid
    challenge: 1
    xp: 200
    stats: {ac: 12, max_hp: 27, str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16, deception: 5, insight: 4, investigation: 5, perception: 6, persuasion: 5, stealth: 4}
    hit_dice: 6d8
    speed: {walk: 30}
    languages: [any two languages, 任意两种语言]
    traits:
      - {name: [Cunning Action, 灵巧动作], as_bonus: [dash, disengage, hide]}
      - {name: [Sneak Attack, 偷袭], adds: {damage: 2d6}, weapons: any, only_if: upper_hand, once_a_turn: true}
    actions:
      shortsword: {name: [Shortsword, 短剑], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
      hand_crossbow:
        name: [Hand Crossbow, 手弩]
        attack: ranged
        bonus: 4
        reach: near
        effects: [{damage: {piercing: 1d6+2}}]
    multiattack: [{shortsword: 2}]
  swarm_of_quippers:
    name: [Swarm of Quippers, 食人鱼集群]
    size: medium
    kind: swarm
    challenge: 1
    xp: 200
    stats: {ac: 13, max_hp: 28, str: 13, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
    hit_dice: 8d8-8
    speed: {walk: 0, swim: 40}
    senses: {darkvision: 60}
    resistant: [bludgeoning, piercing, slashing]
    never: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [blood_frenzy, swarm, water_breathing]
    actions:
      bites:
        name: [Bites, 啃咬]
        attack: melee
        bonus: 5
        effects: [{damage: {piercing: 4d6}, when_bloodied: {piercing: 2d6}}]
  tiger:
    name: [Tiger, 老虎]
    size: large
    kind: beast
    challenge: 1
    xp: 200
    stats: {ac: 12, max_hp: 37, str: 17, dex: 15, con: 14, int: 3, wis: 12, cha: 8, perception: 3, stealth: 6}
    hit_dice: 5d10+10
    speed: {walk: 40}
    senses: {darkvision: 60}
    traits:
      - keen_smell
      - name: [Pounce, 猛扑]
        actions: [claw]
        triggers:
          hits:
            effects: [{save: {stat: str_save, dc: 13}, gives: [prone]}, {only: {with_condition: prone}, then: bite}]
        only_if: charging
        once_a_turn: true
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d10+3}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d8+3}}]}
  ankheg:
    name: [Ankheg, 掘地虫]
    size: large
    kind: monstrosity
    challenge: 2
    xp: 450
    stats: {ac: 14, max_hp: 39, str: 17, dex: 11, con: 13, int: 1, wis: 13, cha: 6}
    hit_dice: 6d10+6
    speed: {walk: 30, burrow: 10}
    senses: {darkvision: 60, tremorsense: 60}
    traits: [{name: [Soft Belly, 柔软腹部], by_hand: [Its AC is 11 while prone., 倒地时 AC 为 11。]}, grappler]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 5
        effects:
          - {damage: {slashing: 2d6+3, acid: 1d6}}
          - {only: {largest: large}, gives: [grappled], lasting: {escape: 13}}
        grips: 1
      acid_spray:
        name: [Acid Spray, 强酸喷射]
        reach: near
        targets: area
        uses: {recharge: 6}
        effects: [{save: {stat: dex_save, dc: 13, halves: true}, damage: {acid: 3d6}}]
        by_hand: [Not while it holds someone., 抓着生物时不能使用。]
  awakened_tree:
    name: [Awakened Tree, 启蒙树]
    size: huge
    kind: plant
    challenge: 2
    xp: 450
    stats: {ac: 13, max_hp: 59, str: 19, dex: 6, con: 15, int: 10, wis: 10, cha: 7}
    hit_dice: 7d12+14
    speed: {walk: 20}
    languages: [one language known by its creator, 创造者所会的一种语言]
    resistant: [bludgeoning, piercing]
    vulnerable: [fire]
    traits: [false_appearance]
    actions:
      slam: {name: [Slam, 猛击], attack: melee, bonus: 6, effects: [{damage: {bludgeoning: 3d6+4}}]}
  azer:
    name: [Azer, 火矮人]
    size: medium
    kind: elemental
    challenge: 2
    xp: 450
    stats: {ac: 17, max_hp: 39, str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10, con_save: 4}
    hit_dice: 6d8+12
    speed: {walk: 30}
    languages: [Ignan, 火族语]
    immune: [fire, poison]
    never: [poisoned]
    traits:
      - {name: [Heated Body, 炽热躯体], triggers: {struck: {effects: [{damage: {fire: 1d10}}]}}}
      - heated_weapons
      - name: [Illumination, 照明]
        note: ["Gives bright light for 10 feet, and dim for as far again.", 发出 10 尺明亮光照及其外 10 尺微光。]
    actions:
      warhammer:
        name: [Warhammer, 战锤]
        attack: melee
        bonus: 5
        effects: [{damage: {bludgeoning: 1d8+3, fire: 1d6}}]
      warhammer_two_handed:
        name: [Warhammer (two-handed), 战锤（双手）]
        attack: melee
        bonus: 5
        effects: [{damage: {bludgeoning: 1d10+3, fire: 1d6}}]
  bandit_captain:
    name: [Bandit Captain, 强盗头目]
    size: medium
    kind: humanoid
    challenge: 2
    xp: 450
    stats: {ac: 15, max_hp: 65, str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14, str_save: 4, dex_save: 5, wis_save: 2, athletics: 4, deception: 4}
    hit_dice: 10d8+20
    speed: {walk: 30}
    languages: [any two languages, 任意两种语言]
    actions:
      scimitar: {name: [Scimitar, 弯刀], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d6+3}}]}
      dagger: {name: [Dagger, 匕首], attack: either, bonus: 5, reach: near, effects: [{damage: {piercing: 1d4+3}}]}
      parry:
        name: [Parry, 格挡]
        cost: reaction
        reach: self
        side: ally
        when: hit_in_melee
        effects: [{gives: [parrying_2], lasting: {until: own_start, ends_on: [attacked]}}]
    multiattack: [{scimitar: 2, dagger: 1}, {dagger: 2}]
  berserker:
    name: [Berserker, 狂战士]
    size: medium
    kind: humanoid
    challenge: 2
    xp: 450
    stats: {ac: 13, max_hp: 67, str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9}
    hit_dice: 9d8+27
    speed: {walk: 30}
    languages: [any one language (usually Common), 任意一种语言（多为通用语）]
    traits: [reckless]
    actions:
      greataxe: {name: [Greataxe, 巨斧], attack: melee, bonus: 5, effects: [{damage: {slashing: 1d12+3}}]}
  black_dragon_wyrmling:
    name: [Black Dragon Wyrmling, 黑龙雏龙]
    size: medium
    kind: dragon
    challenge: 2
    xp: 450
    stats: {ac: 17, max_hp: 33, str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13, dex_save: 4, con_save: 3, wis_save: 2, cha_save: 3, perception: 4, stealth: 4}
    hit_dice: 6d8+6
    speed: {walk: 30, fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    languages: [Draconic, 龙语]
    immune: [acid]
    traits: [amphibious]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d10+2, acid: 1d4}}]}
      acid_breath:
        name: [Acid Breath, 强酸吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 11, halves: true}, damage: {acid: 5d8}}]
  bronze_dragon_wyrmling:
    name: [Bronze Dragon Wyrmling, 青铜龙雏龙]
    size: medium
    kind: dragon
    challenge: 2
    xp: 450
    stats: {ac: 17, max_hp: 32, str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15, dex_save: 2, con_save: 4, wis_save: 2, cha_save: 4, perception: 4, stealth: 2}
    hit_dice: 5d8+10
    speed: {walk: 30, fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    languages: [Draconic, 龙语]
    immune: [lightning]
    traits: [amphibious]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d10+3}}]}
      lightning_breath:
        name: [Lightning Breath, 闪电吐息]
        reach: far
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: dex_save, dc: 12, halves: true}, damage: {lightning: 3d10}}]
      repulsion_breath:
        name: [Repulsion Breath, 斥力吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: str_save, dc: 12}, moves: away}]
  centaur:
    name: [Centaur, 半人马]
    size: large
    kind: monstrosity
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 45, str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11, athletics: 6, perception: 3, survival: 3}
    hit_dice: 6d10+12
    speed: {walk: 50}
    languages: ["Elvish, Sylvan", 精灵语，木族语]
    traits: [{name: [Charge, 冲锋], actions: [pike], adds: {damage: 3d6}, only_if: charging, once_a_turn: true}]
    actions:
      pike: {name: [Pike, 长枪], attack: melee, bonus: 6, effects: [{damage: {piercing: 1d10+4}}]}
      hooves: {name: [Hooves, 蹄击], attack: melee, bonus: 6, effects: [{damage: {bludgeoning: 2d6+4}}]}
      longbow: {name: [Longbow, 长弓], attack: ranged, bonus: 4, reach: far, effects: [{damage: {piercing: 1d8+2}}]}
    multiattack: [{pike: 1, hooves: 1}, {longbow: 2}]
  cult_fanatic:
    name: [Cult Fanatic, 邪教狂信者]
    size: medium
    kind: humanoid
    challenge: 2
    xp: 450
    stats: {ac: 13, max_hp: 33, str: 11, dex: 14, con: 12, int: 10, wis: 13, cha: 14, deception: 4, persuasion: 4, religion: 2}
    hit_dice: 6d8+6
    speed: {walk: 30}
    languages: [any one language (usually Common), 任意一种语言（多为通用语）]
    traits: [dark_devotion]
    actions:
      dagger: {name: [Dagger, 匕首], attack: either, bonus: 4, reach: near, effects: [{damage: {piercing: 1d4+2}}]}
    multiattack: [{dagger: 2}]
    casting:
      - dc: 11
        bonus: 3
        level: 4
        slots: [4, 3]
        spells: [light, sacred_flame, thaumaturgy, command, inflict_wounds, shield_of_faith, hold_person, spiritual_weapon]
  druid:
    name: [Druid, 德鲁伊]
    size: medium
    kind: humanoid
    challenge: 2
    xp: 450
    stats: {ac: 11, max_hp: 27, str: 10, dex: 12, con: 13, int: 12, wis: 15, cha: 11, medicine: 4, nature: 3, perception: 4}
    hit_dice: 5d8+5
    speed: {walk: 30}
    languages: [Druidic plus any two languages, 德鲁伊语及任意两种语言]
    actions:
      quarterstaff: {name: [Quarterstaff, 长棍], attack: melee, bonus: 2, effects: [{damage: {bludgeoning: 1d6}}]}
      quarterstaff_two_handed:
        name: [Quarterstaff (two-handed), 长棍（双手）]
        attack: melee
        bonus: 2
        effects: [{damage: {bludgeoning: 1d8}}]
      quarterstaff_shillelagh:
        name: [Quarterstaff (shillelagh), 长棍（橡棍术）]
        attack: melee
        bonus: 4
        magical: true
        effects: [{damage: {bludgeoning: 1d8+2}}]
        only_while: wielding_cudgel
    casting:
      - dc: 12
        bonus: 4
        level: 4
        slots: [4, 3]
        spells: [druidcraft, produce_flame, shillelagh, entangle, longstrider, speak_with_animals, thunderwave, animal_messenger, barkskin]
  ettercap:
    name: [Ettercap, 伊特怪]
    size: medium
    kind: monstrosity
    challenge: 2
    xp: 450
    stats: {ac: 13, max_hp: 44, str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8, perception: 3, stealth: 4, survival: 3}
    hit_dice: 8d8+8
    speed: {walk: 30, climb: 30}
    senses: {darkvision: 60}
    traits: [spider_climb, web_sense, web_walker]
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects:
          - {damage: {piercing: 1d8+2, poison: 1d8}}
          - {save: {stat: con_save, dc: 11}, gives: [poisoned], lasting: {rounds: 10, save_again: end}}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 4, effects: [{damage: {slashing: 2d4+2}}]}
      web:
        name: [Web, 蛛网]
        attack: ranged
        bonus: 4
        reach: near
        uses: {recharge: 5}
        effects: [{only: {largest: large}, gives: [restrained], lasting: {escape: 11}}]
        by_hand:
          - "The web can also be cut or burnt: AC 10, 5 HP, double from fire, none from bludgeoning, poison or psychic."
          - 蛛网也可被破坏：AC 10，生命值 5，火焰伤害加倍，不受钝击、毒素与心灵伤害。
    multiattack: [{bite: 1, claws: 1}]
  gargoyle:
    name: [Gargoyle, 石像鬼]
    size: medium
    kind: elemental
    challenge: 2
    xp: 450
    stats: {ac: 15, max_hp: 52, str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
    hit_dice: 7d8+21
    speed: {walk: 30, fly: 60}
    senses: {darkvision: 60}
    languages: [Terran, 土族语]
    immune: [poison]
    resistant: [not_adamantine]
    never: [exhaustion, petrified, poisoned]
    traits: [false_appearance]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 4, effects: [{damage: {slashing: 1d6+2}}]}
    multiattack: [{bite: 1, claws: 1}]
  gelatinous_cube:
    name: [Gelatinous Cube, 胶质怪, 凝胶方块]
    size: large
    kind: ooze
    challenge: 2
    xp: 450
    stats: {ac: 6, max_hp: 84, str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
    hit_dice: 8d10+40
    speed: {walk: 15}
    senses: {blindsight: 60}
    never: [blinded, charmed, deafened, exhaustion, frightened, prone]
    traits:
      - name: [Ooze Cube, 泥怪方块]
        by_hand:
          - "Anyone entering its space is engulfed, saving with disadvantage. Pulling one out takes a DC 12 Str check and costs 3d6 acid. It holds one Large creature or four smaller."
          - 进入其空间者遭吞没，豁免具有劣势；拉人出来须通过 DC 12 力量检定并受 3d6 强酸伤害。可容纳一个大型或四个更小的生物。
      - name: [Transparent, 透明]
        by_hand:
          - "While it is still, noticing it takes a DC 15 Perception check. Whoever walks into it unawares is surprised."
          - 静止时须通过 DC 15 察觉检定才能发现；不知情撞上者被突袭。
    actions:
      pseudopod: {name: [Pseudopod, 伪足], attack: melee, bonus: 4, effects: [{damage: {acid: 3d6}}]}
      engulf:
        name: [Engulf, 吞没]
        targets: area
        effects:
          - only: {largest: large}
            save: {stat: dex_save, dc: 12}
            damage: {acid: 3d6}
            gives: [grappled, restrained, digested_6d6]
            lasting: {escape: 12}
        note: [The engulfed cannot breathe., 被吞没者无法呼吸。]
  ghast:
    name: [Ghast, 妖鬼]
    size: medium
    kind: undead
    challenge: 2
    xp: 450
    stats: {ac: 13, max_hp: 36, str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
    hit_dice: 8d8
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [Common, 通用语]
    immune: [poison]
    resistant: [necrotic]
    never: [poisoned, charmed, exhaustion]
    traits:
      - name: [Stench, 恶臭]
        triggers:
          foe_start:
            effects: [{save: {stat: con_save, dc: 10, once: true}, gives: [poisoned], lasting: {until: target_start}}]
      - name: [Turn Defiance, 抗拒驱散]
        by_hand:
          - It and ghouls within 30 feet have advantage on saves against being turned.
          - 它与 30 尺内的食尸鬼对抗驱散的豁免具有优势。
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 3, effects: [{damage: {piercing: 2d8+3}}]}
      claws:
        name: [Claws, 爪击]
        attack: melee
        bonus: 5
        effects:
          - {damage: {slashing: 2d6+3}}
          - only: {except_kinds: [undead]}
            save: {stat: con_save, dc: 10}
            gives: [paralyzed]
            lasting: {rounds: 10, save_again: end}
  giant_boar:
    name: [Giant Boar, 巨野猪]
    size: large
    kind: beast
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 42, str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5}
    hit_dice: 5d10+15
    speed: {walk: 40}
    traits:
      - name: [Charge, 冲锋]
        actions: [tusk]
        adds: {damage: 2d6}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 13}, gives: [prone]}]}}
        only_if: charging
        once_a_turn: true
      - {name: [Relentless, 不屈], uses: {per: short}, endures: {most: 10}}
    actions: {tusk: {name: [Tusk, 獠牙], attack: melee, bonus: 5, effects: [{damage: {slashing: 2d6+3}}]}}
  giant_constrictor_snake:
    name: [Giant Constrictor Snake, 巨蟒]
    size: huge
    kind: beast
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 60, str: 19, dex: 14, con: 12, int: 1, wis: 10, cha: 3, perception: 2}
    hit_dice: 8d12+8
    speed: {walk: 30, swim: 30}
    senses: {blindsight: 10}
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 6, effects: [{damage: {piercing: 2d6+4}}]}
      constrict:
        name: [Constrict, 绞缠]
        attack: melee
        bonus: 6
        effects: [{damage: {bludgeoning: 2d8+4}}, {gives: [grappled, restrained], lasting: {escape: 16}}]
        grips: 1
  giant_elk:
    name: [Giant Elk, 巨麋鹿]
    size: huge
    kind: beast
    challenge: 2
    xp: 450
    stats: {ac: 14, max_hp: 42, str: 19, dex: 16, con: 14, int: 7, wis: 14, cha: 10, perception: 4}
    hit_dice: 5d12+10
    speed: {walk: 60}
    languages:
      - "Giant Elk, understands Common, Elvish, and Sylvan but can't speak"
      - 巨麋鹿语，懂通用语、精灵语、木族语但不会说
    traits:
      - name: [Charge, 冲锋]
        actions: [ram]
        adds: {damage: 2d6}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 14}, gives: [prone]}]}}
        only_if: charging
        once_a_turn: true
    actions:
      ram: {name: [Ram, 冲撞], attack: melee, bonus: 6, effects: [{damage: {bludgeoning: 2d6+4}}]}
      hooves:
        name: [Hooves, 蹄击]
        attack: melee
        bonus: 6
        effects: [{only: {with_condition: prone}, damage: {bludgeoning: 4d8+4}}]
  gibbering_mouther:
    name: [Gibbering Mouther, 呓语之口]
    size: medium
    kind: aberration
    challenge: 2
    xp: 450
    stats: {ac: 9, max_hp: 67, str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
    hit_dice: 9d8+27
    speed: {walk: 10, swim: 10}
    senses: {darkvision: 60}
    never: [prone]
    traits:
      - name: [Aberrant Ground, 畸变之地]
        triggers:
          foe_start: {effects: [{save: {stat: str_save, dc: 10}, gives: [rooted], lasting: {until: target_start}}]}
      - name: [Gibbering, 呓语]
        by_hand:
          - "Starting a turn within 20 feet means a DC 10 Wis save, or no reactions and a d8: 1-4 do nothing, 5-6 wander, 7-8 strike a random neighbour."
          - 在 20 尺内开始回合须通过 DC 10 感知豁免，否则不能用反应并掷 d8：1-4 发呆，5-6 乱走，7-8 近战攻击身旁随机生物。
    actions:
      bites:
        name: [Bites, 啃咬]
        attack: melee
        bonus: 2
        effects: [{damage: {piercing: 5d6}}, {only: {largest: medium}, save: {stat: str_save, dc: 10}, gives: [prone]}]
        note: [It absorbs the body of anyone this kills., 被此攻击杀死者会被它吸收。]
      blinding_spittle:
        name: [Blinding Spittle, 致盲唾沫]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: dex_save, dc: 13}, gives: [blinded], lasting: {until: own_end}}]
    multiattack: [{bites: 1, blinding_spittle: 1}]
  green_dragon_wyrmling:
    name: [Green Dragon Wyrmling, 绿龙雏龙]
    size: medium
    kind: dragon
    challenge: 2
    xp: 450
    stats: {ac: 17, max_hp: 38, str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13, dex_save: 3, con_save: 3, wis_save: 2, cha_save: 3, perception: 4, stealth: 3}
    hit_dice: 7d8+7
    speed: {walk: 30, fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    languages: [Draconic, 龙语]
    immune: [poison]
    never: [poisoned]
    traits: [amphibious]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d10+2, poison: 1d6}}]}
      poison_breath:
        name: [Poison Breath, 毒气吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: con_save, dc: 11, halves: true}, damage: {poison: 6d6}}]
  grick:
    name: [Grick, 穴居攫怪]
    size: medium
    kind: monstrosity
    challenge: 2
    xp: 450
    stats: {ac: 14, max_hp: 27, str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
    hit_dice: 6d8
    speed: {walk: 30, climb: 30}
    senses: {darkvision: 60}
    resistant: [nonmagical]
    traits: [stone_camouflage]
    actions:
      tentacles:
        name: [Tentacles, 触手]
        attack: melee
        bonus: 4
        effects: [{damage: {slashing: 2d6+2}}, {then: beak}]
      beak: {name: [Beak, 喙啄], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
  griffon:
    name: [Griffon, 狮鹫]
    size: large
    kind: monstrosity
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 59, str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8, perception: 5}
    hit_dice: 7d10+21
    speed: {walk: 30, fly: 80}
    senses: {darkvision: 60}
    traits: [keen_sight]
    actions:
      beak: {name: [Beak, 喙啄], attack: melee, bonus: 6, effects: [{damage: {piercing: 1d8+4}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 6, effects: [{damage: {slashing: 2d6+4}}]}
    multiattack: [{beak: 1, claws: 1}]
  hunter_shark:
    name: [Hunter Shark, 猎鲨]
    size: large
    kind: beast
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 45, str: 18, dex: 13, con: 15, int: 1, wis: 10, cha: 4, perception: 2}
    hit_dice: 6d10+12
    speed: {swim: 40}
    senses: {darkvision: 30}
    traits: [blood_frenzy, water_breathing]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 6, effects: [{damage: {piercing: 2d8+4}}]}
  merrow:
    name: [Merrow, 梅洛人鱼]
    size: large
    kind: monstrosity
    challenge: 2
    xp: 450
    stats: {ac: 13, max_hp: 45, str: 18, dex: 10, con: 15, int: 8, wis: 10, cha: 9}
    hit_dice: 6d10+12
    speed: {walk: 10, swim: 40}
    senses: {darkvision: 60}
    languages: ["Abyssal, Aquan", 深渊语，水族语]
    traits: [amphibious]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 6, effects: [{damage: {piercing: 1d8+4}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 6, effects: [{damage: {slashing: 2d4+4}}]}
      harpoon:
        name: [Harpoon, 鱼叉]
        attack: either
        bonus: 6
        reach: near
        effects: [{damage: {piercing: 2d6+4}}]
        by_hand:
          - A Huge or smaller target that loses a contest of Strength is hauled up to 20 feet nearer.
          - 巨型或更小的目标若力量对抗失败，被拉近至多 20 尺。
    multiattack: [{bite: 1, claws: 1}, {bite: 1, harpoon: 1}]
  mimic:
    name: [Mimic, 拟身怪, 宝箱怪]
    size: medium
    kind: monstrosity
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 58, str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8, stealth: 5}
    hit_dice: 9d8+18
    speed: {walk: 15}
    senses: {darkvision: 60}
    immune: [acid]
    never: [prone]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand: ["As an action it becomes an object, or changes back.", 可用动作变为物件，或变回原形。]
      - name: [Adhesive, 黏着]
        by_hand:
          - "Shaped as an object, it grapples anyone up to Huge who touches it. Escape is DC 13, with disadvantage."
          - 物件形态下擒抱触碰它的巨型或更小生物；逃脱 DC 13，且具有劣势。
      - false_appearance
      - grappler
    actions:
      pseudopod:
        name: [Pseudopod, 伪足]
        attack: melee
        bonus: 5
        effects: [{damage: {bludgeoning: 1d8+3}}]
        by_hand:
          - "While it is shaped as an object, the target sticks to it: see Adhesive."
          - 处于物件形态时，目标会被粘住，见「黏着」。
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 5, effects: [{damage: {piercing: 1d8+3, acid: 1d8}}]}
  minotaur_skeleton:
    name: [Minotaur Skeleton, 牛头人骷髅]
    size: large
    kind: undead
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 67, str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
    hit_dice: 9d10+18
    speed: {walk: 40}
    senses: {darkvision: 60}
    languages: [understands Abyssal but can't speak, 懂深渊语但不会说]
    immune: [poison]
    vulnerable: [bludgeoning]
    never: [exhaustion, poisoned]
    traits:
      - name: [Charge, 冲锋]
        actions: [gore]
        adds: {damage: 2d8}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 14}, gives: [prone], moves: away}]}}
        only_if: charging
        once_a_turn: true
    actions:
      greataxe: {name: [Greataxe, 巨斧], attack: melee, bonus: 6, effects: [{damage: {slashing: 2d12+4}}]}
      gore: {name: [Gore, 顶撞], attack: melee, bonus: 6, effects: [{damage: {piercing: 2d8+4}}]}
  ochre_jelly:
    name: [Ochre Jelly, 赭冻怪]
    size: large
    kind: ooze
    challenge: 2
    xp: 450
    stats: {ac: 8, max_hp: 45, str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}
    hit_dice: 6d10+12
    speed: {walk: 10, climb: 10}
    senses: {blindsight: 60}
    immune: [lightning, slashing]
    resistant: [acid]
    never: [blinded, charmed, exhaustion, frightened, prone]
    traits: [amorphous, spider_climb]
    actions:
      pseudopod: {name: [Pseudopod, 伪足], attack: melee, bonus: 4, effects: [{damage: {bludgeoning: 2d6+2, acid: 1d6}}]}
      split:
        name: [Split, 分裂]
        cost: reaction
        reach: self
        side: ally
        by_hand:
          - "When slashing or lightning strikes it, if Medium or larger with 10 HP or more, it becomes two, a size smaller, each with half its HP."
          - 遭受挥砍或闪电时，若为中型以上且生命值不少于 10，分裂为两个小一级的个体，各有一半生命值。
  ogre:
    name: [Ogre, 食人魔]
    size: large
    kind: giant
    challenge: 2
    xp: 450
    stats: {ac: 11, max_hp: 59, str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
    hit_dice: 7d10+21
    speed: {walk: 40}
    senses: {darkvision: 60}
    languages: ["Common, Giant", 通用语，巨人语]
    actions:
      greatclub: {name: [Greatclub, 巨棒], attack: melee, bonus: 6, effects: [{damage: {bludgeoning: 2d8+4}}]}
      javelin: {name: [Javelin, 标枪], attack: either, bonus: 6, reach: near, effects: [{damage: {piercing: 2d6+4}}]}
  ogre_zombie:
    name: [Ogre Zombie, 食人魔僵尸]
    size: large
    kind: undead
    challenge: 2
    xp: 450
    stats: {ac: 8, max_hp: 85, str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5, wis_save: 0}
    hit_dice: 9d10+36
    speed: {walk: 30}
    senses: {darkvision: 60}
    languages: [understands Common and Giant but can't speak, 懂通用语、巨人语但不会说]
    immune: [poison]
    never: [poisoned]
    traits: [undead_fortitude]
    actions:
      morningstar: {name: [Morningstar, 钉头锤], attack: melee, bonus: 6, effects: [{damage: {bludgeoning: 2d8+4}}]}
  pegasus:
    name: [Pegasus, 天马]
    size: large
    kind: celestial
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 59, str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13, dex_save: 4, wis_save: 4, cha_save: 3, perception: 6}
    hit_dice: 7d10+21
    speed: {walk: 60, fly: 90}
    languages: ["understands Celestial, Common, Elvish, and Sylvan but can't speak", 懂天界语、通用语、精灵语、木族语但不会说]
    actions:
      hooves: {name: [Hooves, 蹄击], attack: melee, bonus: 6, effects: [{damage: {bludgeoning: 2d6+4}}]}
  plesiosaurus:
    name: [Plesiosaurus, 蛇颈龙]
    size: large
    kind: beast
    challenge: 2
    xp: 450
    stats: {ac: 13, max_hp: 68, str: 18, dex: 15, con: 16, int: 2, wis: 12, cha: 5, perception: 3, stealth: 4}
    hit_dice: 8d10+24
    speed: {walk: 20, swim: 40}
    traits: [{name: [Hold Breath, 屏息], note: [Goes 60 minutes without breathing., 可屏息 60 分钟。]}]
    actions: {bite: {name: [Bite, 啃咬], attack: melee, bonus: 6, effects: [{damage: {piercing: 3d6+4}}]}}
  polar_bear:
    name: [Polar Bear, 北极熊]
    size: large
    kind: beast
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 42, str: 20, dex: 10, con: 16, int: 2, wis: 13, cha: 7, perception: 3}
    hit_dice: 5d10+15
    speed: {walk: 40, swim: 30}
    traits: [keen_smell]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 7, effects: [{damage: {piercing: 1d8+5}}]}
      claws: {name: [Claws, 爪击], attack: melee, bonus: 7, effects: [{damage: {slashing: 2d6+5}}]}
    multiattack: [{bite: 1, claws: 1}]
  priest:
    name: [Priest, 祭司]
    size: medium
    kind: humanoid
    challenge: 2
    xp: 450
    stats: {ac: 13, max_hp: 27, str: 10, dex: 10, con: 12, int: 13, wis: 16, cha: 13, medicine: 7, persuasion: 3, religion: 4}
    hit_dice: 5d8+5
    speed: {walk: 25}
    languages: [any two languages, 任意两种语言]
    traits:
      - name: [Divine Eminence, 神圣显威]
        grants:
          name: [Divine Eminence, 神圣显威]
          cost: bonus
          slot: 1
          reach: self
          side: ally
          effects: [{gives: [eminent], lasting: {until: own_start}}]
    actions: {mace: {name: [Mace, 硬头锤], attack: melee, bonus: 2, effects: [{damage: {bludgeoning: 1d6}}]}}
    casting:
      - dc: 13
        bonus: 5
        level: 5
        slots: [4, 3, 2]
        spells: [light, sacred_flame, thaumaturgy, cure_wounds, guiding_bolt, sanctuary, lesser_restoration, spiritual_weapon, dispel_magic, spirit_guardians]
  rhinoceros:
    name: [Rhinoceros, 犀牛]
    size: large
    kind: beast
    challenge: 2
    xp: 450
    stats: {ac: 11, max_hp: 45, str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}
    hit_dice: 6d10+12
    speed: {walk: 40}
    traits:
      - name: [Charge, 冲锋]
        actions: [gore]
        adds: {damage: 2d8}
        triggers: {hits: {effects: [{save: {stat: str_save, dc: 15}, gives: [prone]}]}}
        only_if: charging
        once_a_turn: true
    actions: {gore: {name: [Gore, 顶撞], attack: melee, bonus: 7, effects: [{damage: {bludgeoning: 2d8+5}}]}}
  rug_of_smothering:
    name: [Rug of Smothering, 闷人毯]
    size: large
    kind: construct
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 33, str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1}
    hit_dice: 6d10
    speed: {walk: 10}
    senses: {blindsight: 60}
    immune: [poison, psychic]
    never: [blinded, charmed, frightened, paralyzed, petrified, poisoned]
    traits: [antimagic_susceptibility, damage_transfer, false_appearance]
    actions:
      smother:
        name: [Smother, 闷裹]
        attack: melee
        bonus: 5
        effects: [{only: {largest: medium}, gives: [grappled, restrained, blinded, smothered], lasting: {escape: 13}}]
        grips: 1
        note: [They cannot breathe., 被裹者无法呼吸。]
  saber_toothed_tiger:
    name: [Saber-Toothed Tiger, 剑齿虎]
    size: large
    kind: beast
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 52, str: 18, dex: 14, con: 15, int: 3, wis: 12, cha: 8, perception: 3, stealth: 6}
    hit_dice: 7d10+14
    speed: {walk: 40}
    traits:
      - keen_smell
      - name: [Pounce, 猛扑]
        actions: [claw]
        triggers:
          hits:
            effects: [{save: {stat: str_save, dc: 14}, gives: [prone]}, {only: {with_condition: prone}, then: bite}]
        only_if: charging
        once_a_turn: true
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 6, effects: [{damage: {piercing: 1d10+5}}]}
      claw: {name: [Claw, 爪击], attack: melee, bonus: 6, effects: [{damage: {slashing: 2d6+5}}]}
  sea_hag:
    name: [Sea Hag, 海鬼婆]
    size: medium
    kind: fey
    challenge: 2
    xp: 450
    stats: {ac: 14, max_hp: 52, str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
    hit_dice: 7d8+21
    speed: {walk: 30, swim: 40}
    senses: {darkvision: 60}
    languages: ["Aquan, Common, Giant", 水族语，通用语，巨人语]
    traits:
      - amphibious
      - name: [Horrific Appearance, 可怖外貌]
        triggers:
          foe_start:
            reach: near
            effects:
              - only: {kinds: [humanoid], without: frightened}
                save: {stat: wis_save, dc: 11, once: true}
                gives: [frightened]
                lasting: {rounds: 10, save_again: end, edge: -1}
        by_hand: ["Looking away avoids it, but gives disadvantage to hit it.", 移开视线可免，但攻击它时具有劣势。]
    actions:
      claws: {name: [Claws, 爪击], attack: melee, bonus: 5, effects: [{damage: {slashing: 2d6+3}}]}
      death_glare:
        name: [Death Glare, 死亡怒视]
        reach: near
        magical: true
        effects: [{only: {with_condition: frightened}, save: {stat: wis_save, dc: 11}, life: drops}]
      illusory_appearance:
        name: [Illusory Appearance, 幻象外貌]
        reach: self
        side: ally
        note:
          - "Looks like some other humanoid of its size. Touch gives it away, as does a DC 16 Investigation check."
          - 看起来像体型相近的类人生物；触摸或通过 DC 16 调查检定可识破。
  silver_dragon_wyrmling:
    name: [Silver Dragon Wyrmling, 银龙雏龙]
    size: medium
    kind: dragon
    challenge: 2
    xp: 450
    stats: {ac: 17, max_hp: 45, str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15, dex_save: 2, con_save: 5, wis_save: 2, cha_save: 4, perception: 4, stealth: 2}
    hit_dice: 6d8+18
    speed: {walk: 30, fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    languages: [Draconic, 龙语]
    immune: [cold]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 6, effects: [{damage: {piercing: 1d10+4}}]}
      cold_breath:
        name: [Cold Breath, 寒冷吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 13, halves: true}, damage: {cold: 4d8}}]
      paralyzing_breath:
        name: [Paralyzing Breath, 麻痹吐息]
        reach: near
        targets: area
        uses: {recharge: 5, shared: breath}
        effects: [{save: {stat: con_save, dc: 13}, gives: [paralyzed], lasting: {rounds: 10, save_again: end}}]
  swarm_of_poisonous_snakes:
    name: [Swarm of Poisonous Snakes, 毒蛇集群]
    size: medium
    kind: swarm
    challenge: 2
    xp: 450
    stats: {ac: 14, max_hp: 36, str: 8, dex: 18, con: 11, int: 1, wis: 10, cha: 3}
    hit_dice: 8d8
    speed: {walk: 30, swim: 30}
    senses: {blindsight: 10}
    resistant: [bludgeoning, piercing, slashing]
    never: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm]
    actions:
      bites:
        name: [Bites, 啃咬]
        attack: melee
        bonus: 6
        effects:
          - {damage: {piercing: 2d6}, when_bloodied: {piercing: 1d6}}
          - {save: {stat: con_save, dc: 10, halves: true}, damage: {poison: 4d6}}
  wererat_human:
    name: ["Wererat, Human Form", 鼠人（人类形态）]
    size: medium
    kind: humanoid
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 33, str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8, perception: 2, stealth: 4}
    hit_dice: 6d8+6
    speed: {walk: 30}
    languages: [Common, 通用语]
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or rat form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与鼠形态间变换，生命值不变；各形态另有条目。
      - keen_smell
    actions:
      shortsword: {name: [Shortsword, 短剑], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
      hand_crossbow:
        name: [Hand Crossbow, 手弩]
        attack: ranged
        bonus: 4
        reach: near
        effects: [{damage: {piercing: 1d6+2}}]
    multiattack: [{shortsword: 2}, {hand_crossbow: 2}, {shortsword: 1, hand_crossbow: 1}]
  wererat_hybrid:
    name: ["Wererat, Hybrid Form", 鼠人（混种形态）, wererat, 鼠人]
    size: medium
    kind: humanoid
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 33, str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8, perception: 2, stealth: 4}
    hit_dice: 6d8+6
    speed: {walk: 30}
    languages: [Common, 通用语]
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or rat form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与鼠形态间变换，生命值不变；各形态另有条目。
      - keen_smell
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects:
          - {damage: {piercing: 1d4+2}}
          - {only: {kinds: [humanoid]}, save: {stat: con_save, dc: 11}, gives: [lycanthropy]}
      shortsword: {name: [Shortsword, 短剑], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d6+2}}]}
      hand_crossbow:
        name: [Hand Crossbow, 手弩]
        attack: ranged
        bonus: 4
        reach: near
        effects: [{damage: {piercing: 1d6+2}}]
    multiattack:
      - {shortsword: 2}
      - {hand_crossbow: 2}
      - {shortsword: 1, hand_crossbow: 1}
      - {shortsword: 1, bite: 1}
      - {hand_crossbow: 1, bite: 1}
  wererat_rat:
    name: ["Wererat, Rat Form", 鼠人（鼠形态）]
    size: medium
    kind: humanoid
    challenge: 2
    xp: 450
    stats: {ac: 12, max_hp: 33, str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8, perception: 2, stealth: 4}
    hit_dice: 6d8+6
    speed: {walk: 30}
    senses: {darkvision: 60}
    immune: [unsilvered]
    traits:
      - name: [Shapechanger, 变形生物]
        by_hand:
          - "As an action it takes its human, hybrid or rat form, and keeps its HP. Each form has its own entry."
          - 可用动作在人类、混种与鼠形态间变换，生命值不变；各形态另有条目。
      - keen_smell
    actions:
      bite:
        name: [Bite, 啃咬]
        attack: melee
        bonus: 4
        effects:
          - {damage: {piercing: 1d4+2}}
          - {only: {kinds: [humanoid]}, save: {stat: con_save, dc: 11}, gives: [lycanthropy]}
  white_dragon_wyrmling:
    name: [White Dragon Wyrmling, 白龙雏龙]
    size: medium
    kind: dragon
    challenge: 2
    xp: 450
    stats: {ac: 16, max_hp: 32, str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11, dex_save: 2, con_save: 4, wis_save: 2, cha_save: 2, perception: 4, stealth: 2}
    hit_dice: 5d8+10
    speed: {walk: 30, burrow: 15, fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    languages: [Draconic, 龙语]
    immune: [cold]
    actions:
      bite: {name: [Bite, 啃咬], attack: melee, bonus: 4, effects: [{damage: {piercing: 1d10+2, cold: 1d4}}]}
      cold_breath:
        name: [Cold Breath, 寒冷吐息]
        reach: near
        targets: area
        uses: {recharge: 5}
        effects: [{save: {stat: con_save, dc: 12, halves: true}, damage: {cold: 5d8}}]
  will_o_wisp:
    name: [Will-o'-Wisp, 鬼火]
    size: tiny
    kind: undead
    challenge: 2
    xp: 450
    stats: {ac: 19, max_hp: 22, str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
    hit_dice: 9d4
    speed: {walk: 0, hover: 50}
    senses: {darkvision: 120}
    languages: [the languages it knew in life, 生前所会的语言]
    immune: [lightning, poison]
    resistant: [acid, cold, fire, necrotic, thunder, nonmagical]
    never: [exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
    traits:
      - name: [Consume Life, 吞噬生命]
        grants:
          name: [Consume Life, 吞噬生命]
          cost: bonus
          magical: true
          effects:
            - {only: {except_kinds: [undead, construct], most_hp: 0}, save: {stat: con_save, dc: 10}, life: kills}
          by_hand: ["If they die, it regains 3d6 HP.", 目标死亡则它恢复 3d6 生命值。]
      - {name: [Ephemeral, 虚无], note: [Can carry nothing., 无法穿戴或携带任何东西。]}
      - incorporeal_movement
      - name: [Variable Illumination, 可变照明]
        note:
          - "Glows brightly for 5 to 20 feet, changed as a bonus action."
          - 发出 5 至 20 尺明亮光照，可用附赠动作调节。
    actions:
      shock: {name: [Shock, 电击], attack: melee, bonus: 4, magical: true, effects: [{damage: {lightning: 2d8}}]}
      invisibility:
        name: [Invisibility, 隐形]
        reach: self
        side: ally
        effects: [{to: self, gives: [invisible], lasting: {ends_on: [harms, casts]}}]
        concentration: true
