id: dnd5e
name: [Fifth edition (SRD 5.1), 第五版（SRD 5.1）, dnd, 5e]
attribution: >-
  This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards
  of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document.
  The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License
  available at https://creativecommons.org/licenses/by/4.0/legalcode.
default_die: 20
catalogue: dnd5e
guidance: >-
  A check is a d20 plus the bonus of a skill, an ability, a saving throw or an attack, and succeeds
  if it meets the DC. Use medium (15) for most risks, easy (10) for simple ones, hard (20) for
  expert work, and very_hard (25) for heroic feats. Name a saving throw when the character resists
  something. Circumstances give advantage or disadvantage, never a number.

ranks:
  proficient: {name: [proficient, 熟练, prof, 熟練], value: base + proficiency}
  expertise: {name: [expertise, 专精, expert, 專精], value: base + 2 * proficiency, cost: 2}
  half: {name: [half proficient, 半熟练, 半熟練], value: base + proficiency // 2}
  by_int: {name: [by Intelligence, 依智力], value: int_mod}
  by_wis: {name: [by Wisdom, 依感知], value: wis_mod}
  by_cha: {name: [by Charisma, 依魅力], value: cha_mod}

sheet:
  abilities:
    name: [Abilities, 属性]
    each:
      checkable: true
      default: 10
      min: 1
      max: 30
      rating: (value - 10) // 2
      roll: 4d6kh3
      start: [3, 18]
    stats:
      str: {name: [Strength, 力量]}
      dex: {name: [Dexterity, 敏捷]}
      con: {name: [Constitution, 体质, 體質]}
      int: {name: [Intelligence, 智力]}
      wis: {name: [Wisdom, 感知]}
      cha: {name: [Charisma, 魅力]}
  resources:
    name: [Resources, 状态值]
    summary: true
    stats:
      hp:
        name: [HP, 生命值, hit points, 生命]
        default: max_hp
        # A sheet typed in part may give hit points without a maximum.
        max: max_hp if is_set('max_hp') else 999
        out_of: max(hp, max_hp)
        on_loss: damage
        on_gain: healing
      ac:
        name: [AC, 护甲等级, armor class, armour class, 护甲, 護甲等級, 護甲]
        default: >-
          worn('shield') + (worn('armour') + has('defense') if worn('armour') else 10 + dex_mod + max(
          0, con_mod * has('unarmored_defense_barbarian'), 3 * has('draconic_resilience'),
          0 if worn('shield') else wis_mod * has('unarmored_defense_monk')))
        max: 40
        start: [8, 19]
      hit_dice: {name: [Hit dice, 生命骰], default: character_level, max: character_level, out_of: character_level}
  slots:
    name: [Spell slots, 法术位]
    show: when_set
    summary: true
    each: {max: 20, gives_way: true}
    stats:
      slots_1: {name: [Level 1 slots, 一环法术位, 一环, 1环], default: max_slots_1, out_of: "max(slots_1, max_slots_1)"}
      slots_2: {name: [Level 2 slots, 二环法术位, 二环, 2环], default: max_slots_2, out_of: "max(slots_2, max_slots_2)"}
      slots_3: {name: [Level 3 slots, 三环法术位, 三环, 3环], default: max_slots_3, out_of: "max(slots_3, max_slots_3)"}
      slots_4: {name: [Level 4 slots, 四环法术位, 四环, 4环], default: max_slots_4, out_of: "max(slots_4, max_slots_4)"}
      slots_5: {name: [Level 5 slots, 五环法术位, 五环, 5环], default: max_slots_5, out_of: "max(slots_5, max_slots_5)"}
      slots_6: {name: [Level 6 slots, 六环法术位, 六环, 6环], default: max_slots_6, out_of: "max(slots_6, max_slots_6)"}
      slots_7: {name: [Level 7 slots, 七环法术位, 七环, 7环], default: max_slots_7, out_of: "max(slots_7, max_slots_7)"}
      slots_8: {name: [Level 8 slots, 八环法术位, 八环, 8环], default: max_slots_8, out_of: "max(slots_8, max_slots_8)"}
      slots_9: {name: [Level 9 slots, 九环法术位, 九环, 9环], default: max_slots_9, out_of: "max(slots_9, max_slots_9)"}
  training:
    name: [Training, 历练]
    stats:
      character_level: {name: [Level, 等级, lv, 等級], default: 1, min: 1, max: 20, start: [1, 5]}
      proficiency: {name: [Proficiency bonus, 熟练加值, pb, 熟練加值], derived: 2 + (character_level - 1) // 4}
      hit_die: {name: [Hit die size, 生命骰面数, 生命骰面數], default: 8, min: 4, max: 12, start: [6, 12]}
      spell_dc: {name: [Spell save DC, 法术豁免难度, spell dc], default: spell_attack + 8, max: 40, gives_way: true}
      passive_perception:
        name: [Passive Perception, 被动察觉, 被動察覺]
        derived: 10 + perception - (5 if poisoned or frightened or exhaustion else 0)
  talents:
    name: [Class, 职业能力]
    show: when_set
    each: {gives_way: true}
    stats:
      xp: {name: [XP, 经验值, experience, exp, 经验, 經驗值], max: 9999999}
      attacks_per_action: {name: [Attacks per action, 每动作攻击次数], default: 1, min: 1, max: 8}
      critical_from: {name: [Critical from, 重击下限], default: 20, min: 2, max: 20}
      sneak_dice: {name: [Sneak Attack dice, 偷袭骰数], max: 20}
      rage_bonus: {name: [Rage damage, 狂暴伤害], max: 20}
      brutal_dice: {name: [Brutal Critical dice, 凶蛮重击骰数], max: 20}
      martial_die: {name: [Martial Arts die, 武艺骰面数], max: 20}
      inspiration_die: {name: [Inspiration die, 激励骰面数], max: 20}
  saves:
    name: [Saving throws, 豁免]
    show: when_set
    each: {checkable: true, min: -10, max: 30, ranks: [proficient], tags: [save]}
    stats:
      str_save: {name: [Strength save, 力量豁免, strength saving throw], default: str_mod}
      dex_save: {name: [Dexterity save, 敏捷豁免, dexterity saving throw], default: dex_mod}
      con_save: {name: [Constitution save, 体质豁免, constitution saving throw, 體質豁免], default: con_mod}
      int_save: {name: [Intelligence save, 智力豁免, intelligence saving throw], default: int_mod}
      wis_save: {name: [Wisdom save, 感知豁免, wisdom saving throw], default: wis_mod}
      cha_save: {name: [Charisma save, 魅力豁免, charisma saving throw], default: cha_mod}
  skills:
    name: [Skills, 技能]
    show: when_set
    each: {checkable: true, min: -10, max: 30, ranks: [proficient, expertise, half]}
    stats:
      acrobatics: {name: [Acrobatics, 体操, 特技, 體操], default: dex_mod}
      animal_handling: {name: [Animal Handling, 驯兽, 馴獸], default: wis_mod}
      arcana: {name: [Arcana, 奥秘, 奧秘], default: int_mod}
      athletics: {name: [Athletics, 运动, 運動], default: str_mod}
      deception: {name: [Deception, 欺瞒, 欺瞞], default: cha_mod}
      history: {name: [History, 历史, 歷史], default: int_mod}
      insight: {name: [Insight, 洞悉], default: wis_mod}
      intimidation: {name: [Intimidation, 威吓, 威嚇], default: cha_mod}
      investigation: {name: [Investigation, 调查, 調查], default: int_mod}
      medicine: {name: [Medicine, 医药, 醫藥], default: wis_mod}
      nature: {name: [Nature, 自然], default: int_mod}
      perception: {name: [Perception, 察觉, 察覺], default: wis_mod}
      performance: {name: [Performance, 表演], default: cha_mod}
      persuasion: {name: [Persuasion, 游说, 说服, 遊說, 說服], default: cha_mod}
      religion: {name: [Religion, 宗教], default: int_mod}
      sleight_of_hand: {name: [Sleight of Hand, 巧手], default: dex_mod}
      stealth: {name: [Stealth, 隐匿, 潜行, 隱匿, 潛行], default: dex_mod}
      survival: {name: [Survival, 求生, 生存], default: wis_mod}
  attacks:
    name: [Attacks, 攻击]
    each: {checkable: true, min: -10, max: 30, tags: [attack]}
    stats:
      melee_attack: {name: [Melee attack, 近战攻击, melee, attack, 攻击, 近戰攻擊, 攻擊], default: str_mod + proficiency}
      ranged_attack: {name: [Ranged attack, 远程攻击, ranged, finesse, 遠程攻擊], default: dex_mod + proficiency}
      spell_attack:
        name: [Spell attack, 法术攻击, spell, 法術攻擊]
        default: spell_mod + proficiency
  other:
    name: [Other, 其他]
    unlisted: {name: [Other, 其他], checkable: true, min: -10, max: 999999}
  conditions:
    name: [Conditions, 状态]
    show: when_set
    summary: true
    each: {flag: true}
    stats:
      blinded: {name: [Blinded, 目盲]}
      charmed: {name: [Charmed, 魅惑]}
      deafened: {name: [Deafened, 耳聋, 耳聾]}
      frightened: {name: [Frightened, 恐慌]}
      grappled: {name: [Grappled, 受擒]}
      incapacitated: {name: [Incapacitated, 失能]}
      invisible: {name: [Invisible, 隐形, 隱形]}
      paralyzed: {name: [Paralyzed, 麻痹, paralysed, 麻痺]}
      petrified: {name: [Petrified, 石化]}
      poisoned: {name: [Poisoned, 中毒]}
      prone: {name: [Prone, 倒地]}
      restrained: {name: [Restrained, 束缚, 束縛]}
      stunned: {name: [Stunned, 震慑, 震懾]}
      unconscious: {name: [Unconscious, 昏迷]}
      exhaustion: {name: [Exhaustion, 力竭], flag: false, max: 6}
  peril:
    name: [Life and death, 生死]
    show: when_set
    summary: true
    stats:
      temp_hp: {name: [Temporary HP, 临时生命值, thp, 臨時生命值]}
      death_successes: {name: [Death saves passed, 死亡豁免成功], max: 3}
      death_failures: {name: [Death saves failed, 死亡豁免失败, 死亡豁免失敗], max: 3}
      stable: {name: [Stable, 伤势稳定, 傷勢穩定], flag: true}
      dead: {name: [Dead, 死亡], flag: true}
  ledger:
    name: [Ledger, 记录]
    show: never
    stats:
      max_hp:
        name: [Maximum HP, 生命值上限, hpmax, 最大生命值]
        default: >-
          max(1, hit_die + con_mod) + (character_level - 1) * max(1, hit_die // 2 + 1 + con_mod)
          + character_level * (has('dwarven_toughness') + has('draconic_resilience'))
        min: 1
      max_hp_shift: {name: [Passing change to maximum HP, 生命值上限的临时增减], min: -999}
      spell_mod:
        name: [Spellcasting modifier, 施法调整值]
        default: max(int_mod, wis_mod, cha_mod)
        min: -5
        max: 20
        ranks: [by_int, by_wis, by_cha]
        gives_way: true
      max_slots_1: {name: [Maximum level 1 slots, 一环法术位上限, 一环上限], max: 20, gives_way: true}
      max_slots_2: {name: [Maximum level 2 slots, 二环法术位上限, 二环上限], max: 20, gives_way: true}
      max_slots_3: {name: [Maximum level 3 slots, 三环法术位上限, 三环上限], max: 20, gives_way: true}
      max_slots_4: {name: [Maximum level 4 slots, 四环法术位上限, 四环上限], max: 20, gives_way: true}
      max_slots_5: {name: [Maximum level 5 slots, 五环法术位上限, 五环上限], max: 20, gives_way: true}
      max_slots_6: {name: [Maximum level 6 slots, 六环法术位上限, 六环上限], max: 20, gives_way: true}
      max_slots_7: {name: [Maximum level 7 slots, 七环法术位上限, 七环上限], max: 20, gives_way: true}
      max_slots_8: {name: [Maximum level 8 slots, 八环法术位上限, 八环上限], max: 20, gives_way: true}
      max_slots_9: {name: [Maximum level 9 slots, 九环法术位上限, 九环上限], max: 20, gives_way: true}
      str_mod: {name: [Strength modifier, 力量调整值, 力量調整值], derived: (str - 10) // 2}
      dex_mod: {name: [Dexterity modifier, 敏捷调整值, 敏捷調整值], derived: (dex - 10) // 2}
      con_mod: {name: [Constitution modifier, 体质调整值, 體質調整值], derived: (con - 10) // 2}
      int_mod: {name: [Intelligence modifier, 智力调整值, 智力調整值], derived: (int - 10) // 2}
      wis_mod: {name: [Wisdom modifier, 感知调整值, 感知調整值], derived: (wis - 10) // 2}
      cha_mod: {name: [Charisma modifier, 魅力调整值, 魅力調整值], derived: (cha - 10) // 2}

out_of_play: dead

experience: [0, 300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000, 85000, 100000, 120000, 140000, 165000,
  195000, 225000, 265000, 305000, 355000]

wearables:
  armour:
    - {name: [Padded Armor, 布甲, Padded Armour, Padded], value: 11 + dex_mod}
    - {name: [Leather Armor, 皮甲, Leather Armour, Leather], value: 11 + dex_mod}
    - {name: [Studded Leather Armor, 镶钉皮甲, Studded Leather Armour, Studded Leather], value: 12 + dex_mod}
    - {name: [Hide Armor, 兽皮甲, Hide Armour, Hide], value: "12 + min(2, dex_mod)"}
    - {name: [Chain Shirt, 链甲衫], value: "13 + min(2, dex_mod)"}
    - {name: [Scale Mail, 鳞甲], value: "14 + min(2, dex_mod)"}
    - {name: [Breastplate, 胸甲], value: "14 + min(2, dex_mod)"}
    - {name: [Half Plate Armor, 半身板甲, Half Plate Armour, Half Plate], value: "15 + min(2, dex_mod)"}
    - {name: [Ring Mail, 环甲], value: 14}
    - {name: [Chain Mail, 链甲], value: 16}
    - {name: [Splint Armor, 板条甲, Splint Armour, Splint], value: 17}
    - {name: [Plate Armor, 板甲, Plate Armour, Plate], value: 18}
  shield:
    - {name: [Shield, 盾牌], value: 2}

budgets:
  abilities: {points: 20}
  saves: {points: 2}
  skills: {points: 8}

check:
  dice: {kind: sum, sides: 20}
  target_name: [DC, 难度, ac, vs, 難度]
  difficulties:
    medium: {name: [Medium, 中等, normal, 普通], target: 15}
    easy: {name: [Easy, 简单, 簡單], target: 10}
    hard: {name: [Hard, 困难, 困難], target: 20}
    very_hard: {name: [Very hard, 极难, 極難], target: 25}
  edge:
    imposed: >-
      -(exhaustion >= 3 or restrained and skill == 'dex_save') if tagged(skill, 'save')
      else invisible - (poisoned or frightened or blinded or prone or restrained or exhaustion >= 3)
      if tagged(skill, 'attack') else -(poisoned or frightened or exhaustion >= 1)
  let:
    attacking: tagged(skill, 'attack')
  levels:
    critical: {name: [Critical hit, 重击], grade: success, when: attacking and roll == 20}
    success:
      name: [Success, 成功]
      grade: success
      when: total >= target and not (attacking and roll == 1)
    failure: {name: [Failure, 失败], grade: failure}

initiative: {dice: 1d20, bonus: dex_mod}

procedures:
  attack:
    name: [Attack, 攻击, 攻擊]
    help: ["Roll to hit, then damage, as in melee 1d8+3 ac 15.", 进行攻击检定并掷伤害，如：近战攻击 1d8+3 ac 15。]
    parameters:
      weapon: {name: [kind, 方式], kind: stat, group: attacks, default: melee_attack}
      bonus: {name: [bonus, 加值], kind: number, range: [-10, 30]}
      damage: {name: [damage, 伤害], kind: dice}
      armour: {name: [ac, 护甲, vs, dc, 護甲], kind: number, default: 10, range: [0, 40]}
      up: {name: [adv, 优势, advantage, 優勢], kind: switch}
      down: {name: [dis, 劣势, disadvantage, 劣勢], kind: switch}
    usage: "[{weapon}] [{bonus}] [{damage}]"
    steps:
      - check: "{weapon}"
        value: bonus if bonus_given else value_of(weapon)
        target: armour
        edge: up - down
        into: swing
      - when: swing_passed and damage_given
        roll: "{damage}"
        into: harm
        label: [Damage, 伤害]
        double: swing == 'critical'
      - when: not armour_given
        say: ["No AC was given, so {armour} is assumed.", "未给出护甲等级，按 {armour} 计算。"]
  damage:
    name: [Damage, 伤害, hurt, 傷害]
    help: [Lose hit points; crit doubles the dice., 扣除生命值；重击时伤害骰翻倍。]
    story:
      explain: "The character is hurt: 1d4 for a knock, 1d8+2 for a weapon, 4d6 for a deadly trap."
      most: 60
    parameters:
      amount: {name: [amount, 数值], kind: dice}
      critical: {name: [crit, 重击, critical, 暴击, 重擊], kind: switch}
    usage: "{amount}"
    steps:
      - {roll: "{amount}", into: harm, label: [Damage, 伤害], double: critical}
      - {when: hp > max_hp, set: {max_hp: hp}}
      - let: {through: "max(0, harm - temp_hp)", before: hp}
      - add: {temp_hp: -harm, hp: -through}
      - when: through and hp == 0 and not dead
        do:
          - set: {unconscious: 1, stable: 0}
          - {when: before == 0, add: {death_failures: 1 + critical}}
          - when: through - before >= max_hp or death_failures >= 3
            set: &die {dead: 1, unconscious: 0, death_successes: 0, death_failures: 0}
  healing:
    name: [Healing, 治疗, heal, 治療]
    help: [Regain hit points., 恢复生命值。]
    story: {explain: "The character is healed: 2d4+2 for a potion, 1d8+3 for a spell.", most: 40}
    parameters:
      amount: {name: [amount, 数值], kind: dice}
    usage: "{amount}"
    steps:
      - {roll: "{amount}", into: healed, label: [Healing, 治疗]}
      - do: &heal
          - when: healed and not dead
            do:
              - {when: hp == 0, set: {unconscious: 0, stable: 0, death_successes: 0, death_failures: 0}}
              - add: {hp: "min(healed, max(0, max_hp - hp))"}
  condition:
    name: [Condition, 状态, 狀態]
    help: ["Gain a condition, or a level of exhaustion.", 获得一种状态或一级力竭。]
    story: {explain: The character gains a condition.}
    parameters: &condition
      which: {name: [condition, 状态], kind: stat, group: conditions}
    usage: "{which}"
    steps:
      - add: {"{which}": 1}
      - {when: exhaustion >= 6, set: *die}
  cure:
    name: [Cure, 解除状态, 解除, 解除狀態]
    help: ["End a condition, or a level of exhaustion.", 解除一种状态或一级力竭。]
    story: {explain: A condition on the character ends.}
    parameters: *condition
    usage: "{which}"
    steps:
      - add: {"{which}": -1}
  death_save:
    name: [Death save, 死亡豁免]
    help: [Roll to cling to life at 0 hit points., 生命值为 0 时进行死亡豁免。]
    steps:
      - when: hp > 0 or stable or dead
        refuse: [Only a dying character makes death saves., 只有濒死的角色才进行死亡豁免。]
      - {roll: 1d20, into: save, label: [Death save, 死亡豁免]}
      - let: {healed: 1 if save == 20 else 0}
      - do: *heal
      - {when: 10 <= save < 20, add: {death_successes: 1}}
      - {when: save < 10, add: {death_failures: 2 if save == 1 else 1}}
      - {when: death_successes >= 3, set: &steady {stable: 1, death_successes: 0, death_failures: 0}}
      - {when: death_failures >= 3, set: *die}
  stabilise:
    name: [Stabilise, 稳定伤势, stabilize, 穩定傷勢]
    help: [Stop a dying character's death saves., 让濒死的角色伤势稳定。]
    story: {explain: First aid stops the character from dying. It takes no argument.}
    steps:
      - {when: hp == 0 and not dead, set: *steady}
  short_rest:
    name: [Short rest, 短休]
    help: [Spend hit dice to heal and refill counters., 消耗生命骰恢复生命值，并恢复计数器。]
    parameters:
      count: {name: [hit dice, 生命骰个数], kind: number, default: 1, range: [0, 20]}
    usage: "[{count}]"
    steps:
      - {when: dead, refuse: [The dead do not rest., 死者无法休息。]}
      - when: count_given and count > hit_dice
        refuse: [There are not that many hit dice left., 剩余的生命骰不够。]
      - when: count and hit_dice and hp < max_hp
        do:
          - let: {bonus: count * con_mod}
          - {roll: "{count}d{hit_die}{bonus:+}", into: healed, label: [Hit dice, 生命骰]}
          - add: {hit_dice: -count}
          - do: *heal
        otherwise:
          - say: [No hit die is spent., 没有消耗生命骰。]
      - when: has('pact_magic')
        do: &slots
          - {when: slots_1 < max_slots_1, set: {slots_1: max_slots_1}}
          - {when: slots_2 < max_slots_2, set: {slots_2: max_slots_2}}
          - {when: slots_3 < max_slots_3, set: {slots_3: max_slots_3}}
          - {when: slots_4 < max_slots_4, set: {slots_4: max_slots_4}}
          - {when: slots_5 < max_slots_5, set: {slots_5: max_slots_5}}
          - {when: slots_6 < max_slots_6, set: {slots_6: max_slots_6}}
          - {when: slots_7 < max_slots_7, set: {slots_7: max_slots_7}}
          - {when: slots_8 < max_slots_8, set: {slots_8: max_slots_8}}
          - {when: slots_9 < max_slots_9, set: {slots_9: max_slots_9}}
      - refill: short
  long_rest:
    name: [Long rest, 长休, 長休]
    help: [Regain all hit points and half your hit dice., 恢复全部生命值和一半生命骰。]
    story: {explain: The character sleeps a full night in safety. It takes no argument.}
    steps:
      - when: hp > 0 and not dead
        do:
          - when: max_hp_shift
            do:
              - set: {hp: "min(hp, max(1, max_hp - max_hp_shift))"}
              - set: {max_hp: "max(1, max_hp - max_hp_shift)", max_hp_shift: 0}
          - set: {hp: "max(hp, max_hp)", temp_hp: 0}
          - add: {hit_dice: "max(1, character_level // 2)", exhaustion: -1}
          - do: *slots
          - refill: long
        otherwise:
          - say: [A long rest needs at least 1 hit point., 长休需要至少 1 点生命值。]

dot_commands:
  ra: {action: check}
  rc: {action: check}
  rav: {action: oppose}
  drc: {action: check}
  dst:
    action: sheet
    stars:
      ranks: {"1": proficient, "2": expertise, "0.5": half}
      suffix: _save
      words: {熟练: proficiency, 熟練: proficiency, 驯养: animal_handling, 医疗: medicine, 欺诈: deception}
      follows: {proficiency: character_level}
  dnd: {action: create}
  dndx: {action: create}
  ss: {action: slots}
  cast: {action: cast}
  ds: {action: procedure, procedure: death_save}
  longrest: {action: procedure, procedure: long_rest}

money:
  step: 5000
  coins:
    gp: {name: [gp, 金币, gold, gold piece, gold coin, 金, 金幣], worth: 100}
    sp: {name: [sp, 银币, silver, silver piece, silver coin, 银, 銀幣], worth: 10}
    cp: {name: [cp, 铜币, copper, copper piece, copper coin, 铜, 銅幣]}
    ep: {name: [ep, 银金币, electrum, electrum piece, 琥珀金币], worth: 50, change: false}
    pp: {name: [pp, 铂金币, platinum, platinum piece, 白金币, 鉑金幣], worth: 1000, change: false}
