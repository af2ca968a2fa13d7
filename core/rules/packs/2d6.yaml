id: 2d6
name: [Two dice, 双骰]
default_die: 6
catalogue: 2d6
guidance: >-
  A check is 2d6 plus grit, grace or guile. On 10 or more it works, on 7 to 9 it works at a cost,
  and on less the situation gets worse. Use hard only when the character is badly outmatched.

sheet:
  traits:
    name: [Traits, 特质]
    each: {checkable: true, min: -2, max: 3, start: [-1, 2]}
    stats:
      grit: {name: [Grit, 坚毅, 堅毅]}
      grace: {name: [Grace, 灵巧, 靈巧]}
      guile: {name: [Guile, 狡黠]}
  body:
    name: [Body, 身体]
    summary: true
    stats:
      health: {name: [Health, 生命, hp], default: 6 + grit, max: 6 + grit, out_of: 6 + grit}

budgets:
  traits: {points: 3, spread: true}

check:
  dice: {kind: sum, count: 2, sides: 6}
  difficulties:
    normal: {name: [Normal, 普通], target: 10}
    hard: {name: [Hard, 困难, 困難], target: 12}
  levels:
    success: {name: [Success, 成功], grade: success, when: total >= target}
    partial: {name: [Success at a cost, 代价成功], grade: partial, when: total >= target - 3}
    miss: {name: [Miss, 失手], grade: failure}

procedures:
  damage:
    name: [Damage, 伤害, 傷害]
    help: [Lose health., 失去生命。]
    story: {explain: "The character is hurt: 1 for a graze, 1d3 for a real blow.", most: 6}
    parameters:
      amount: {name: [amount, 数值], kind: dice}
    usage: "{amount}"
    steps:
      - {roll: "{amount}", into: harm, label: [Damage, 伤害]}
      - add: {health: -harm}
      - {when: health == 0, say: [Out of the fight., 无力再战。]}
