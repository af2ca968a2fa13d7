id: coc7
name: [Call of Cthulhu 7th edition, 克苏鲁的呼唤第七版, coc, 克蘇魯的呼喚第七版]
default_die: 100
catalogue: coc7
guidance: >-
  A check rolls d100 at or under a skill or characteristic, and either succeeds or fails. Use
  regular for most tasks, hard (half the skill) against a professional or in bad conditions, and
  extreme (a fifth) at the limit of what a person can do. A clear advantage gives a bonus die and a
  clear hindrance a penalty die. Horror is a sanity loss, which makes its own roll.

sheet:
  characteristics:
    name: [Characteristics, 属性]
    each: {checkable: true, default: 50, roll: 3d6*5, start: [15, 90]}
    stats:
      str: {name: [STR, 力量, strength]}
      con: {name: [CON, 体质, constitution, 體質]}
      siz: {name: [SIZ, 体型, size, 體型], roll: (2d6+6)*5, start: [40, 90]}
      dex: {name: [DEX, 敏捷, dexterity]}
      app: {name: [APP, 外貌, appearance]}
      int: {name: [INT, 智力, intelligence, idea, 灵感, 靈感], roll: (2d6+6)*5, start: [40, 90]}
      pow: {name: [POW, 意志, power]}
      edu: {name: [EDU, 教育, education, know, 知识, 知識], roll: (2d6+6)*5, start: [40, 90]}
  resources:
    name: [Resources, 状态值]
    summary: true
    stats:
      hp:
        name: [HP, 生命值, hit points, 体力, 生命, 體力]
        default: max_hp
        # A sheet typed in part may give hit points without what they come from.
        max: max_hp if is_set('con') and is_set('siz') else 999
        out_of: max(hp, max_hp)
        on_loss: damage
        on_gain: healing
      mp: {name: [MP, 魔法值, magic points, 魔法], default: max_mp, out_of: max_mp}
      san:
        name: [SAN, 理智, sanity, san值, 理智值]
        default: min(pow, max_san)
        max: max_san
        on_loss: lose_sanity
        checkable: true
        tags: [final]
      luck:
        name: [Luck, 幸运, 运气, 幸運, 運氣]
        default: 50
        max: 99
        checkable: true
        tags: [final]
        roll: 3d6*5
        start: [15, 90]
  body:
    name: [Body, 体格与行动]
    stats:
      age: {name: [Age, 年龄, 年齡], default: 30, start: [15, 89]}
      db:
        name: [Damage bonus, 伤害加值, 傷害加值]
        derived: build if build <= 0 else '1d4' if build == 1 else dice(build - 1, 6)
      build:
        name: [Build, 体格, 體格]
        derived: >-
          -2 if str + siz < 65 else -1 if str + siz < 85 else 0 if str + siz < 125
          else 1 if str + siz < 165 else 2 if str + siz < 205 else 3 + (str + siz - 205) // 80
      mov:
        name: [MOV, 移动力, move, 移动, 移動力, 移動]
        derived: >-
          (9 if min(str, dex) > siz else 7 if max(str, dex) < siz else 8)
          - min(5, max(0, age // 10 - 3))
  skills:
    name: [Skills, 技能]
    show: when_set
    each: {checkable: true, default: 1, tags: [grows], start: [0, 80]}
    unlisted: {name: [Skill, 技能], checkable: true, default: 1, max: 999999, tags: [grows], start: [0, 80]}
    stats:
      accounting: {name: [Accounting, 会计, 會計], default: 5}
      anthropology: {name: [Anthropology, 人类学, 人類學]}
      appraise: {name: [Appraise, 估价, 估價], default: 5}
      archaeology: {name: [Archaeology, 考古学, 考古, 考古學]}
      art_craft: {name: [Art and Craft, 技艺, art, craft, 艺术与手艺, 技藝], default: 5}
      brawl:
        name: [Brawl, 斗殴, fighting, 格斗, 鬥毆, 格鬥]
        under: [fighting, 格斗, 格鬥]
        default: 25
        tags: [grows, combat, melee]
      charm: {name: [Charm, 取悦, 魅惑, 取悅], default: 15}
      climb: {name: [Climb, 攀爬], default: 20}
      computer_use: {name: [Computer Use, 计算机使用, 计算机, 电脑, 計算機使用, 電腦], default: 5}
      credit_rating: {name: [Credit Rating, 信用评级, credit, 信用, 信誉, 信用評級, 信譽], default: 0, tags: []}
      cthulhu_mythos:
        name: [Cthulhu Mythos, 克苏鲁神话, mythos, cm, 克苏鲁, 克蘇魯神話, 克蘇魯]
        default: 0
        max: 99
        tags: []
        start: [0, 0]
      disguise: {name: [Disguise, 乔装, 喬裝], default: 5}
      dodge: {name: [Dodge, 闪避, 閃避], default: dex // 2, tags: [grows, combat]}
      drive_auto: {name: [Drive Auto, 汽车驾驶, drive, 汽车, 驾驶, 汽車駕駛, 汽車, 駕駛], under: [驾驶, 駕駛], default: 20}
      electrical_repair: {name: [Electrical Repair, 电气维修, 電氣維修], default: 10}
      fast_talk: {name: [Fast Talk, 话术, 話術], default: 5}
      first_aid: {name: [First Aid, 急救], default: 30}
      handgun:
        name: [Handgun, 手枪, firearms, pistol, 射击, 手槍, 射擊]
        under: &firearms [firearms, 射击, 射擊, 火器]
        default: 20
        tags: [grows, combat]
      history: {name: [History, 历史, 歷史], default: 5}
      intimidate: {name: [Intimidate, 恐吓, 恐嚇], default: 15}
      jump: {name: [Jump, 跳跃, 跳躍], default: 20}
      law: {name: [Law, 法律], default: 5}
      library_use: {name: [Library Use, 图书馆使用, library, 图书馆, 图书馆利用, 圖書館使用, 圖書館利用, 圖書館], default: 20}
      listen: {name: [Listen, 聆听, 聆聽], default: 20}
      locksmith: {name: [Locksmith, 锁匠, 开锁, 撬锁, 鎖匠, 開鎖]}
      mechanical_repair: {name: [Mechanical Repair, 机械维修, 機械維修], default: 10}
      medicine: {name: [Medicine, 医学, 醫學]}
      natural_world: {name: [Natural World, 博物学, 自然学, 博物學, 自然學], default: 10}
      navigate: {name: [Navigate, 导航, 领航, 導航, 領航], default: 10}
      occult: {name: [Occult, 神秘学, 神秘學], default: 5}
      heavy_machinery:
        name: [Operate Heavy Machinery, 操作重型机械, 重型机械, 重型操作, 重型, 操作重型機械]
      other_language: {name: [Other Language, 外语, language other, 外語]}
      own_language: {name: [Own Language, 母语, language own, 母語], any_specialty: true, default: edu, start: [0, 90]}
      persuade: {name: [Persuade, 说服, 說服], default: 10}
      pilot: {name: [Pilot, 飞行器驾驶, 飞行器, 飛行器駕駛, 飛行器], under: [驾驶, 駕駛]}
      psychoanalysis: {name: [Psychoanalysis, 精神分析]}
      psychology: {name: [Psychology, 心理学, 心理學], default: 10}
      ride: {name: [Ride, 骑术, 骑乘, 騎術], default: 5}
      rifle:
        name: [Rifle/Shotgun, 步枪/霰弹枪, shotgun, 步枪, 霰弹枪, 步霰, 步槍, 霰彈槍, 步槍/霰彈槍]
        under: *firearms
        default: 25
        tags: [grows, combat]
      science: {name: [Science, 科学, 科學]}
      sleight_of_hand: {name: [Sleight of Hand, 妙手], default: 10}
      spot_hidden: {name: [Spot Hidden, 侦查, spot, 侦察, 偵查, 偵察], default: 25}
      stealth: {name: [Stealth, 潜行, 潛行], default: 20}
      survival: {name: [Survival, 生存], default: 10}
      swim: {name: [Swim, 游泳], default: 20}
      throw: {name: [Throw, 投掷, 投擲], default: 20}
      track: {name: [Track, 追踪, 追蹤], default: 10}
  states:
    name: [Conditions, 状态]
    summary: true
    each: {flag: true}
    stats:
      major_wound: {name: [Major wound, 重伤, 重傷]}
      unconscious: {name: [Unconscious, 昏迷]}
      dying: {name: [Dying, 濒死, 瀕死]}
      dead: {name: [Dead, 死亡]}
      temporary_insanity: {name: [Temporary insanity, 临时性疯狂, 臨時性瘋狂]}
      indefinite_insanity: {name: [Indefinite insanity, 不定性疯狂, 不定性瘋狂]}
      permanent_insanity: {name: [Permanent insanity, 永久性疯狂, 永久性瘋狂]}
  ledger:
    name: [Ledger, 记录]
    show: never
    stats:
      max_hp: {name: [Maximum HP, 生命值上限, hpmax, 最大生命值], derived: (con + siz) // 10}
      max_mp: {name: [Maximum MP, 魔法值上限, mpmax], derived: pow // 5}
      max_san: {name: [Maximum SAN, 理智上限, sanmax], derived: 99 - cthulhu_mythos}
      san_at_dawn: {name: [SAN at dawn, 今日初始理智]}
      san_lost: {name: [SAN lost today, 今日理智损失]}

out_of_play: dead or permanent_insanity

budgets:
  characteristics: {points: 140}
  skills: {points: edu * 4 + int * 2}

check:
  dice: {kind: percentile}
  total: roll - spent
  line: ["{dice_total} against {target}", "{dice_total}，目标 {target}"]
  difficulties:
    regular: {name: [Regular, 常规, normal, 普通, 常規], target: value}
    hard: {name: [Hard, 困难, 困難], target: value // 2}
    extreme: {name: [Extreme, 极难, 極難], target: value // 5}
  edge:
    up: [bonus die, 奖励骰, bonus, b, adv, 奖励, 獎勵骰, 獎勵]
    down: [penalty die, 惩罚骰, penalty, p, dis, 惩罚, 懲罰骰, 懲罰]
    most: 9
  let:
    lucky: roll == 1
    fumbled: roll >= (96 if target < 50 else 100)
    passed: total <= target and not fumbled
  levels:
    critical: {name: [Critical success, 大成功], grade: success, when: lucky}
    extreme: {name: [Extreme success, 极难成功], grade: success, when: passed and total <= value // 5}
    hard: {name: [Hard success, 困难成功], grade: success, when: passed and total <= value // 2}
    regular: {name: [Regular success, 成功], grade: success, when: passed}
    failure: {name: [Failure, 失败], grade: failure, when: not fumbled}
    fumble: {name: [Fumble, 大失败], grade: failure}
  marks: grade == 'success' and edge <= 0 and not spent and tagged(skill, 'grows')
  opposed:
    # On equal levels: a dodger, then a melee attacker, then the higher skill.
    compare:
      - rank
      - 2 if skill == 'dodge' and not first else 1 if first and tagged(skill, 'melee') else 0
      - value
    can_win: grade == 'success' or not tagged(skill, 'combat')

variants:
  "0":
    name: ["Rulebook: critical on 1; fumble on 100, or 96+ when under 50 is needed", 规则书：1 大成功；100 大失败，所需值不满 50 时 96+ 大失败]
  "1":
    name: ["Skill 50+: critical on 1–5, fumble on 100; below: 1 and 96+", 技能满 50：1–5 大成功，100 大失败；不满 50：1 与 96+]
    check:
      let:
        lucky: roll <= (1 if value < 50 else 5)
        fumbled: roll >= (96 if value < 50 else 100)
  "2":
    name: [Critical on 1–5 within the skill; fumble on 96+ above it, 1–5 且不超过技能为大成功；96+ 且超过技能为大失败]
    check:
      let:
        lucky: roll <= max(1, min(5, value))
        fumbled: roll == 100 or roll > max(95, value)
  "3":
    name: [Critical on 1–5; fumble on 96+, 1–5 大成功；96+ 大失败]
    check:
      let:
        lucky: roll <= 5
        fumbled: roll >= 96
  "4":
    name: [Critical on 1–5 within a tenth of the skill; fumble from 96 plus that tenth, 1–5 且不超过技能的十分之一为大成功；96 加技能的十分之一起为大失败]
    check:
      let:
        lucky: roll <= min(5, value // 10)
        fumbled: roll >= min(100, 96 + value // 10)
  "5":
    name: ["Critical on 1–2 within a fifth of the skill; fumble on 99+, or 96+ below skill 50", 1–2 且不超过技能的五分之一为大成功；99+ 大失败，技能不满 50 时 96+]
    check:
      let:
        lucky: roll <= min(2, value // 5)
        fumbled: roll >= (96 if value < 50 else 99)

second_chances:
  luck:
    name: [Luck, 幸运, 运气, 幸運, 運氣]
    spends: luck
    most: roll - 1
    allowed: level != 'critical' and level != 'fumble' and not tagged(skill, 'final')
    refusal:
      en: Luck cannot change a Luck or Sanity roll, a critical or a fumble.
      zh: 幸运检定、理智检定、大成功和大失败不能消耗幸运。
  push:
    name: [Push, 孤注一掷, 孤注一擲, 孤注]
    allowed: level == 'failure' and not (opposed or tagged(skill, 'final') or tagged(skill, 'combat'))
    refusal:
      en: Only a plain failure can be pushed, and never a combat, opposed, Luck or Sanity roll.
      zh: 只有普通失败可以孤注一掷；战斗、对抗、幸运和理智检定不行。

initiative: {bonus: dex}

tables:
  bout:
    name: [Bout of madness, 疯狂发作]
    rows:
      - ["The last minutes are gone: you cannot say how you came to be here.", 刚才的记忆一片空白，你说不清自己怎么到了这里。]
      - ["Your eyes, ears or legs stop working, though nothing is wrong with them.", 你的眼睛、耳朵或双腿突然不听使唤，尽管它们毫发无伤。]
      - ["You lash out at whatever is nearest, friend or not.", 你不分敌友，扑向离你最近的东西。]
      - ["Everyone here is in on it, and you can prove it.", 在场的每个人都是同谋，而且你有证据。]
      - ["You take someone here for a person from your past, and treat them so.", 你把在场的某人认成了故人，并照此对待。]
      - ["The floor tilts up to meet you, and all goes dark.", 地板迎面翻起，你眼前一黑。]
      - ["You run, by any way out, and leave everything behind.", 你丢下一切，夺路而逃。]
      - ["You laugh or sob so hard that you can do nothing else.", 你狂笑或痛哭不止，什么也做不了。]
      - ["Something ordinary in this place becomes unbearable to look at.", 这里某样寻常的东西变得令你不敢直视。]
      - ["One small act must be done again and again, or worse will follow.", 你必须一遍遍重复某个小动作，否则会有更糟的事发生。]
  lost_hours:
    name: [Lost hours, 疯狂总结]
    rows:
      - ["You come to in a strange street, slow to recall your own name.", 你在陌生的街头回过神来，好一阵才想起自己的名字。]
      - ["You wake unhurt, with your pockets turned out.", 你醒来时没有受伤，口袋却被翻了个空。]
      - ["You wake cut and bruised, and cannot say who did it.", 你醒来时遍体青紫，不知是谁下的手。]
      - ["Your knuckles are raw, and the room around you is wrecked.", 你的指节破了皮，周围一片狼藉。]
      - ["You acted on your dearest belief, loudly and in public.", 你当众把自己最深的信念付诸行动，闹得人尽皆知。]
      - ["You are at the door of someone you love, and they look afraid.", 你站在至亲的门前，对方满脸惊恐。]
      - ["You wake behind a locked door, in a ward or a cell.", 你在上锁的病房或牢房里醒来。]
      - ["You are many miles away, and still travelling.", 你已身在远方，而且还在赶路。]
      - ["You are found in a cramped hiding place, with a new dread.", 有人在狭小的藏身处找到你，你多了一样害怕的东西。]
      - ["You spent the hours on a new obsession, and the signs are everywhere.", 你把这段时间全耗在一种新的执念上，到处都是痕迹。]

procedures:
  sanity:
    name: [Sanity check, 理智检定, sanity loss, san, 理智檢定]
    help: ["Roll against SAN and lose some, as in 1/1d6.", 进行理智检定并扣除理智，如 1/1d6。]
    story:
      explain: >-
        The character meets a horror. Give the loss on a passed/failed Sanity roll: 0/1d3 for a
        corpse, 1/1d6 for a monster, 1d4/1d10 for something far worse.
      most: 20
    parameters:
      spared: {name: [loss on success, 成功损失], kind: dice}
      loss: {name: [loss on failure, 失败损失], kind: dice}
      current: {name: [SAN, 当前理智], kind: number, range: [0, 99]}
    usage: "[{spared}/]{loss} [{current}]"
    steps:
      - let: {before: current if current_given else san}
      - {check: san, value: before, into: nerve}
      - when: nerve_passed
        do: [{roll: "{spared}", into: lost, label: [SAN loss, 理智损失]}]
        otherwise:
          - {roll: "{loss}", into: lost, label: [SAN loss, 理智损失], maximise: nerve == 'fumble'}
      - let: {lost: "min(lost, before)", after: before - lost}
      - when: current_given or lost == 0
        do:
          - {when: lost, say: ["SAN {before} → {after}", "理智 {before} → {after}"]}
          - {when: not lost, say: [No SAN is lost., 没有损失理智。]}
          - &untouched
            when: current_given
            say: ["You gave the number, so the sheet was not changed.", 使用的是指定的数值，角色卡没有改动。]
        otherwise: &shaken
          - {when: san_lost == 0, set: {san_at_dawn: san}}
          - add: {san: -lost, san_lost: lost}
          - when: san == 0
            do:
              - set: {permanent_insanity: 1}
              - say: [The mind is gone for good., 心智彻底崩溃，再也无法恢复。]
            otherwise:
              - when: not indefinite_insanity and san_lost >= san_at_dawn // 5
                do:
                  - set: {indefinite_insanity: 1}
                  - say: [A fifth of the day's SAN is gone., 一天之内失去了五分之一的理智。]
                  - do: &bout
                      - table: bout
                      - {roll: 1d10, into: rounds, label: [Rounds it lasts, 持续轮数]}
                otherwise:
                  - when: lost >= 5
                    do:
                      - {check: int, into: insight}
                      - when: insight_passed
                        do:
                          - set: {temporary_insanity: 1}
                          - {roll: 1d10, into: hours, label: [Hours of insanity, 疯狂小时数]}
                          - do: *bout
                        otherwise:
                          - say: [The mind refuses to understand it., 心智拒绝理解眼前的一切。]
  lose_sanity:
    name: [Lose SAN, 扣除理智]
    help: ["Lose SAN with no roll against it, and any madness that follows.", 不经检定直接扣除理智，并判定疯狂。]
    parameters: &amount
      amount: {name: [amount, 数值], kind: dice}
    usage: "{amount}"
    steps:
      - {roll: "{amount}", into: lost, label: [SAN loss, 理智损失]}
      - let: {lost: "min(lost, san)"}
      - {when: lost, do: *shaken}
  bout:
    name: [Bout of madness, 疯狂发作, 即时症状, 瘋狂發作]
    help: [Roll a bout that is played round by round., 抽取一项即时疯狂症状。]
    steps: *bout
  lost_hours:
    name: [Lost hours, 疯狂总结, 总结症状, 瘋狂總結]
    help: [Roll a bout that is told afterwards., 抽取一项总结疯狂症状。]
    steps:
      - table: lost_hours
      - {roll: 1d10, into: hours, label: [Hours it lasts, 持续小时数]}
  growth:
    name: [Growth, 成长, improve, 成長]
    help: ["Try to improve the skills named, or every marked skill.", 对指定的技能或所有带标记的技能进行成长检定。]
    parameters:
      skill: {name: [skill, 技能], kind: stat, several: true}
      current: {name: [value, 当前值], kind: number}
      small_gain: {name: [gain on failure, 失败成长], kind: dice}
      gain: {name: [gain, 成功成长], kind: dice, default: 1d10}
    usage: "[{skill} [{current}] [+[{small_gain}/]{gain}]]"
    steps:
      - when: skill_given
        do: &grow
          - let: {before: current if current_given else value_of(skill)}
          - {roll: 1d100, into: test, label: [Growth, 成长检定]}
          - when: test > before or test >= 96
            do: [{roll: "{gain}", into: gained, label: [Gain, 成长值]}]
            otherwise: [{roll: "{small_gain}", into: gained, label: [Gain, 成长值]}]
          - let: {after: before + gained}
          - when: not gained
            say: ["{skill} stays at {before}.", "{skill}仍为 {before}。"]
          - when: gained and current_given
            say: ["{skill} grows from {before} to {after}.", "{skill}从 {before} 成长到 {after}。"]
          - when: gained and not current_given  # The sheet's own line gives the numbers.
            say: ["{skill} grows.", "{skill}成长了。"]
          - *untouched
          - when: not current_given
            do:
              - add: {"{skill}": gained}
              - unmark: "{skill}"
              - when: before < 90 <= after and tagged(skill, 'grows')
                do:
                  - {roll: 2d6, into: pride, label: [SAN for mastery, 精通带来的理智]}
                  - add: {san: pride}
        otherwise:
          - for_marked: skill
            do: *grow
            otherwise:
              - refuse: [No skill is marked for growth. Name one., 没有带成长标记的技能，请指定一项。]
  luck_recovery:
    name: [Luck recovery, 幸运恢复, 幸運恢復]
    help: [Roll above Luck to regain 1d10 of it., 掷出高于幸运的点数即可恢复 1d10 点。]
    steps:
      - {roll: 1d100, into: test, label: [Luck recovery, 幸运恢复]}
      - when: test > luck
        do:
          - {roll: 1d10, into: gained, label: [Gain, 恢复值]}
          - add: {luck: gained}
        otherwise: [{say: ["Luck stays at {luck}.", "幸运仍为 {luck}。"]}]
  damage:
    name: [Damage, 伤害, hurt, 傷害]
    help: ["Lose hit points, with major wounds and dying.", 扣除生命值，并判定重伤与濒死。]
    story:
      explain: "The character is hurt: 1d3 for a fist, 1d6 for a club or a fall, 1d10 for a gunshot."
      most: 20
    parameters: *amount
    usage: "{amount}"
    steps:
      - {roll: "{amount}", into: harm, label: [Damage, 伤害]}
      - when: harm and not dead
        do:
          - let: {full: "max(hp, max_hp)"}
          - add: {hp: -harm}
          - when: harm > full
            do: [{set: {dead: 1, dying: 0, unconscious: 0}}]
            otherwise:
              - when: harm >= (full + 1) // 2
                do:
                  - set: {major_wound: 1}
                  - when: hp > 0
                    do:
                      - {check: con, into: grit}
                      - {when: not grit_passed, set: {unconscious: 1}}
              - {when: hp == 0, set: {unconscious: 1, dying: major_wound}}
  healing:
    name: [Healing, 治疗, heal, 治療]
    help: [Regain hit points., 恢复生命值。]
    story: {explain: "The character is treated: 1 for first aid, 1d3 for medicine or rest.", most: 6}
    parameters: *amount
    usage: "{amount}"
    steps:
      - {roll: "{amount}", into: healed, label: [Healing, 治疗]}
      - when: healed and not dead
        do:
          - add: {hp: "min(healed, max(0, max_hp - hp))"}
          - set: {dying: 0, unconscious: 0}
          - {when: hp >= (max_hp + 1) // 2, set: {major_wound: 0}}
  dying_roll:
    name: [Dying roll, 濒死检定, 瀕死檢定]
    help: ["While dying, roll CON each round to stay alive.", 濒死时每轮进行一次体质检定，失败即死亡。]
    steps:
      - {when: not dying, refuse: [Only someone who is dying rolls this., 只有濒死的角色才需要进行此检定。]}
      - {check: con, into: grit}
      - {when: not grit_passed, set: {dead: 1, dying: 0, unconscious: 0}}
  new_day:
    name: [New day, 新的一天, day]
    help: [Start a new day's count of SAN loss and recover a little., 重新计算当日理智损失，并稍作恢复。]
    story: {explain: The character sleeps and a new day begins. It takes no argument.}
    steps:
      - say: [A new day begins., 新的一天开始了。]
      - set: {san_lost: 0, san_at_dawn: 0, temporary_insanity: 0, mp: "max(mp, max_mp)"}
      - refill: long
      - when: hp < max_hp and not (major_wound or dead)
        do: [{add: {hp: 1}}, {set: {unconscious: 0}}]
  bonus_roll:
    name: [Bonus roll, 奖励骰, 獎勵骰]
    help: [Roll d100 with bonus dice., 掷一次带奖励骰的 d100。]
    parameters: &count
      count: {name: [dice, 个数], kind: number, default: 1, range: [1, 9]}
    usage: "[{count}]"
    steps: [{throw: count, into: total}]
  penalty_roll:
    name: [Penalty roll, 惩罚骰, 懲罰骰]
    help: [Roll d100 with penalty dice., 掷一次带惩罚骰的 d100。]
    parameters: *count
    usage: "[{count}]"
    steps: [{throw: -count, into: total}]

dot_commands:
  ra: {action: check}
  rc: {action: check, variant: "0"}
  rav: {action: oppose}
  coc: {action: create}
  coc7: {action: create}
  setcoc: {action: variant}
  sc: {action: procedure, procedure: sanity}
  ti: {action: procedure, procedure: bout}
  li: {action: procedure, procedure: lost_hours}
  en: {action: procedure, procedure: growth}
  rb: {action: procedure, procedure: bonus_roll}
  rp: {action: procedure, procedure: penalty_roll}

money:
  step: 5000
  coins:
    dollar: {name: [dollars, 美元, $, usd, bucks, 美金, 元, 块], one: dollar, worth: 100}
    cent: {name: [cents, 美分, ¢], one: cent}
