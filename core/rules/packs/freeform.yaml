id: freeform
name: [Freeform, 自由规则]
default_die: 20
catalogue: freeform
guidance: >-
  A check is a d20 plus a small bonus for the approach taken. It ends in success, partial success
  (it works, at a cost) or failure. Use normal for most risks, easy when the odds favour the
  character, hard against real opposition, and desperate for a long shot.

sheet:
  approaches:
    name: [Approaches, 行事方式]
    each: {checkable: true, min: -5, max: 10, start: [-1, 3]}
    stats:
      force: {name: [Force, 力量, strength, str, 武力]}
      finesse: {name: [Finesse, 灵巧, dexterity, dex, agility, stealth, 敏捷, 靈巧]}
      wits: {name: [Wits, 机智, intelligence, int, perception, 智力, 感知, 機智]}
      tech: {name: [Tech, 技术, craft, 技術]}
      charm: {name: [Charm, 魅力, charisma, cha]}
      nerve: {name: [Nerve, 胆识, will, courage, 意志, 膽識]}
  other:
    name: [Other, 其他]
    unlisted: {name: [Other, 其他], checkable: true, min: -999, max: 999999}

budgets:
  approaches: {points: 6, spread: true}

check:
  dice: {kind: sum, sides: 20}
  difficulties:
    normal: {name: [Normal, 普通], target: 12}
    easy: {name: [Easy, 简单, 簡單], target: 8}
    hard: {name: [Hard, 困难, 困難], target: 15}
    desperate: {name: [Desperate, 绝境, 絕境], target: 18}
  levels:
    success: {name: [Success, 成功], grade: success, when: total >= target}
    partial: {name: [Partial success, 部分成功], grade: partial, when: total >= target - 6}
    failure: {name: [Failure, 失败], grade: failure}

initiative: {dice: 1d20, bonus: finesse}
