id: wod
name: [World of Darkness, 黑暗世界]
default_die: 10
catalogue: wod
guidance: >-
  A check rolls a pool of d10s and counts the dice that reach the difficulty; one success is
  enough. Name an ability, and its usual attribute is added to the pool; name an attribute or
  willpower to roll that alone. Use standard (6) for most tasks, easy (4), hard (8), or extreme (9).
  An edge adds or removes dice.

sheet:
  attributes:
    name: [Attributes, 属性]
    each: {checkable: true, default: 2, max: 10, start: [1, 5]}
    stats:
      strength: {name: [Strength, 力量, str]}
      dexterity: {name: [Dexterity, 敏捷, dex]}
      stamina: {name: [Stamina, 耐力, sta]}
      charisma: {name: [Charisma, 魅力, presence, cha]}
      manipulation: {name: [Manipulation, 操控, 操纵, 操縱]}
      appearance: {name: [Appearance, 外貌, app]}
      perception: {name: [Perception, 感知, per]}
      intelligence: {name: [Intelligence, 智力, int]}
      wits: {name: [Wits, 机智, 機智]}
  abilities:
    name: [Abilities, 能力]
    show: when_set
    each: {checkable: true, max: 10, start: [0, 3]}
    unlisted: {name: [Trait, 特质], checkable: true, max: 50, start: [0, 3]}
    stats:
      academics: {name: [Academics, 学术, 學術], pairs_with: intelligence}
      alertness: {name: [Alertness, 警觉, 警覺], pairs_with: perception}
      animal_ken: {name: [Animal Ken, 驯兽, 馴獸], pairs_with: charisma}
      athletics: {name: [Athletics, 运动, 運動], pairs_with: dexterity}
      awareness: {name: [Awareness, 灵觉, 靈覺], pairs_with: perception}
      brawl: {name: [Brawl, 斗殴, 肉搏, 鬥毆], pairs_with: dexterity}
      computer: {name: [Computer, 电脑, 電腦], pairs_with: intelligence}
      crafts: {name: [Crafts, 手艺, 手藝], pairs_with: dexterity}
      drive: {name: [Drive, 驾驶, 駕駛], pairs_with: dexterity}
      empathy: {name: [Empathy, 共情], pairs_with: perception}
      etiquette: {name: [Etiquette, 礼仪, 禮儀], pairs_with: charisma}
      expression: {name: [Expression, 表达, 表達], pairs_with: charisma}
      finance: {name: [Finance, 金融], pairs_with: intelligence}
      firearms: {name: [Firearms, 枪械, 槍械], pairs_with: dexterity}
      intimidation: {name: [Intimidation, 威吓, 威嚇], pairs_with: manipulation}
      investigation: {name: [Investigation, 调查, 調查], pairs_with: perception}
      larceny: {name: [Larceny, 盗窃, 盜竊], pairs_with: dexterity}
      law: {name: [Law, 法律], pairs_with: intelligence}
      leadership: {name: [Leadership, 领导, 領導], pairs_with: charisma}
      medicine: {name: [Medicine, 医学, 醫學], pairs_with: intelligence}
      melee: {name: [Melee, 白刃, weaponry], pairs_with: dexterity}
      occult: {name: [Occult, 神秘学, 神秘學], pairs_with: intelligence}
      performance: {name: [Performance, 表演], pairs_with: charisma}
      politics: {name: [Politics, 政治], pairs_with: intelligence}
      science: {name: [Science, 科学, 科學], pairs_with: intelligence}
      stealth: {name: [Stealth, 潜行, 潛行], pairs_with: dexterity}
      streetwise: {name: [Streetwise, 街头智慧, 街頭智慧], pairs_with: wits}
      subterfuge: {name: [Subterfuge, 欺骗, 欺騙], pairs_with: manipulation}
      survival: {name: [Survival, 生存], pairs_with: wits}
      technology: {name: [Technology, 科技], pairs_with: intelligence}
  will:
    name: [Will, 意志]
    stats:
      willpower: {name: [Willpower, 意志力, 意志], checkable: true, default: 5, min: 1, max: 10, start: [1, 7], tags: [unhurt]}
  resources:
    name: [Resources, 状态值]
    summary: true
    stats:
      health: {name: [Health, 健康, hp, 生命值], default: 7, max: 7, out_of: 7, on_loss: damage}
      willpower_points: {name: [Willpower points, 意志点, wp, 意志點], default: willpower, max: willpower, out_of: willpower}
  states:
    name: [Conditions, 状态]
    summary: true
    show: when_set
    stats:
      wound_penalty:
        name: [Wound penalty, 伤势减值, 傷勢減值]
        derived: 0 if health >= 6 else 1 if health >= 4 else 2 if health >= 2 else 5
      incapacitated: {name: [Incapacitated, 失能], derived: health == 0, flag: true}
      dead: {name: [Dead, 死亡], flag: true}

out_of_play: dead

budgets:
  attributes: {points: 6, refunds: true, spread: true}
  abilities: {points: 27, spread: true}

check:
  dice:
    kind: pool
    sides: 10
    size: value + edge - (0 if tagged(skill, 'unhurt') else wound_penalty)
    hits: 2 if specialty and face == 10 else face >= target
    flaw: face == 1
  combines: true
  total: max(0, roll - flaws) + resolve + spent
  line: ["{dice} at difficulty {target}, successes {total}", "{dice} 难度 {target}，成功数 {total}"]
  target_name: [Difficulty, 难度, diff, dc, vs, 難度]
  target_range: [2, 10]
  difficulties:
    standard: {name: [Standard, 标准, normal, 普通, 標準], target: 6}
    easy: {name: [Easy, 简单, 簡單], target: 4}
    hard: {name: [Hard, 困难, 困難], target: 8}
    extreme: {name: [Extreme, 极难, 極難], target: 9}
  edge:
    up: [extra die, 奖励骰, bonus, adv, 獎勵骰]
    down: [lost die, 惩罚骰, penalty, dis, 懲罰骰]
    most: 5
  options:
    specialty: {name: [specialty, 专长, spec, speciality, 專長]}
    resolve: {name: [Willpower spent, 消耗意志, wp, willpower, 意志力, 意志], spends: willpower_points}
  levels:
    exceptional: {name: [Exceptional success, 卓越成功], grade: success, when: total >= 5}
    success: {name: [Success, 成功], grade: success, when: total >= 1}
    failure: {name: [Failure, 失败], grade: failure, when: roll > 0 or flaws == 0}
    botch: {name: [Botch, 大失败], grade: failure}

variants:
  classic:
    name: [Classic, 经典版, v20, owod, 經典版]
  chronicles:
    name: [Chronicles of Darkness, 黑暗编年史, cod, nwod, 黑暗編年史]
    check:
      # Difficulty changes the pool, not the number to reach. An empty pool is one chance die.
      prepare:
        pool: >-
          value + edge + specialty + 3 * resolve
          - (0 if tagged(skill, 'unhurt') else wound_penalty)
      dice:
        size: max(1, pool)
        hits: face >= (target if pool > 0 else 10)
        flaw: pool <= 0 and face == 1
        again: pool > 0 and face >= again
      total: roll
      unsupported: [rote]
      difficulties:
        standard: {target: 8}
        easy: {target: 8, modifier: 2}
        hard: {target: 8, modifier: -2}
        extreme: {target: 8, modifier: -4}
      options:
        again: {name: [again, 加骰, a], default: 10, range: [5, 11]}
      levels:
        botch: {name: [Dramatic failure, 戏剧性失败]}

second_chances:
  willpower:
    name: [Willpower, 意志, wp, 意志力]
    spends: willpower_points
    most: 1
    allowed: level != 'botch' and not resolve and variant != 'chronicles'
    refusal:
      en: Willpower buys one success on a classic roll, and cannot undo a botch.
      zh: 意志只能在经典版检定中换取一个成功，且不能挽回大失败。

initiative: {dice: 1d10, bonus: dexterity + wits - wound_penalty}

procedures:
  damage:
    name: [Damage, 伤害, hurt, 傷害]
    help: [Lose health levels. Wounds shrink every pool., 扣除健康等级；伤势会减少骰池。]
    story: {explain: "The character loses health levels: 1 for a blow, 1d3 for a blade or a bullet.", most: 5}
    parameters: &amount
      amount: {name: [amount, 数值], kind: dice}
    usage: "{amount}"
    steps:
      - {roll: "{amount}", into: harm, label: [Damage, 伤害]}
      - {when: harm > health, set: {dead: 1}}
      - add: {health: -harm}
      - when: wound_penalty and not incapacitated
        say: ["Wounds take {wound_penalty} from each pool.", "伤势使骰池减少 {wound_penalty}。"]
      - {when: incapacitated and not dead, say: [Incapacitated., 失去行动能力。]}
  healing:
    name: [Healing, 治疗, heal, 治療]
    help: [Regain health levels., 恢复健康等级。]
    story: {explain: "The character regains health levels: usually 1.", most: 3}
    parameters: *amount
    usage: "{amount}"
    steps:
      - {roll: "{amount}", into: healed, label: [Healing, 治疗]}
      - {when: not dead, add: {health: healed}}
  spend_willpower:
    name: [Spend Willpower, 消耗意志]
    help: [Spend Willpower points outside a roll., 在检定之外消耗意志点。]
    parameters:
      points: {name: [points, 点数], kind: number, default: 1, range: [1, 10]}
    usage: "[{points}]"
    steps:
      - {when: points > willpower_points, refuse: [There is not that much Willpower left., 剩余的意志点不够。]}
      - add: {willpower_points: -points}
  regain_willpower:
    name: [Regain Willpower, 恢复意志, 恢復意志]
    help: [Regain Willpower points., 恢复意志点。]
    story: {explain: "The character rests or is true to their nature: usually 1.", most: 3}
    parameters:
      amount: {name: [amount, 数值], kind: dice, default: 1}
    usage: "[{amount}]"
    steps:
      - {roll: "{amount}", into: regained, label: [Willpower, 意志]}
      - add: {willpower_points: regained}

dot_commands:
  ra: {action: check}
  rc: {action: check}
  rav: {action: oppose}
  ww: {action: check, variant: chronicles}
  wod: {action: create}
  setwod: {action: variant}

money:
  step: 10000
  coins:
    dollar: {name: [dollars, 美元, $, usd, bucks, 美金, 元, 块], one: dollar}
