fights:
  harm:
    hurt: damage
    critical: crit
    only_subtracts: true
    heal: healing
    stabilise: stabilise
    dying: death_save
    is_dying: not stable
  wielding:
    - {kind: finesse, skills: [melee_attack, ranged_attack], mod: "max(str_mod, dex_mod)"}
    - {attack: ranged, skills: [ranged_attack], mod: dex_mod}
    - {skills: [melee_attack], mod: str_mod}
  untrained: proficiency
  improvised: improvised
  spellcasting:
    skill: spell_attack
    dc: 8 + spell_attack
    mod: spell_attack - proficiency
    level: character_level
    cantrips_grow_at: [5, 11, 17]
    abilities: [int, wis, cha]
    dispel_dc: 10 + slot
    one_with_bonus: true
  against: ac
  criticals: {levels: [critical], from_roll: critical_from}
  point_blank: -1
  opportunity_attacks: true
  escape_with: [athletics, acrobatics]
  concentration: {save: con_save, dc: "max(10, damage // 2)"}
  mundane: {nonmagical: "", unsilvered: silver, not_adamantine: adamantine}
  mundane_types: [bludgeoning, piercing, slashing]
  sizes: [tiny, small, medium, large, huge, gargantuan]
  usual_size: medium
  usual_kind: humanoid
  tactics:
    humanoid: {breaks_at: 0.2, then: yields}
    giant: {breaks_at: 0.1}
    beast: {breaks_at: 0.2}
    fey: {strikes: anyone, breaks_at: 0.25}
    dragon: {strikes: anyone, breaks_at: 0.1}
    fiend: {strikes: weakest}
  tiers: [bandit, thug, ogre, troll]
  stunt_damage: "{(character_level + 3) // 4 + 1}d6"
  stunt_conditions: [prone, blinded, restrained, frightened]
  experience: xp
  strong: str >= dex
  loot: {kinds: [humanoid, giant, dragon], coin: gp, xp_per_coin: 25}

acts:
  unarmed:
    name: [Unarmed strike, 徒手打击, unarmed, fists, fist, punch, kick, 徒手, 拳头]
    attack: melee
    effects: [{damage: {bludgeoning: "{max(1, 1 + str_mod)}"}}]
  improvised:
    name: [Improvised weapon, 临时武器, improvised]
    attack: either
    reach: near
    effects: [{damage: {bludgeoning: 1d4+mod}}]
    note: [Anything that is to hand., 手边的任何东西。]
  dodge:
    name: [Dodge, 回避, 闪避]
    reach: self
    side: ally
    effects: [{gives: [dodging], lasting: {until: own_start}}]
  disengage:
    name: [Disengage, 撤离]
    reach: self
    side: ally
    effects: [{gives: [disengaged], lasting: {until: own_start}}]
  dash:
    name: [Dash, 疾走]
    reach: self
    side: ally
    effects: [{extra: move}]
  help:
    name: [Help, 协助, 帮助]
    reach: near
    side: ally
    effects: [{gives: [helped], lasting: {until: own_start}}]
    others: true
  cover:
    name: [Take cover, 寻找掩护, cover, 掩护]
    cost: move
    reach: self
    side: ally
    effects: [{gives: [half_cover], lasting: {ends_on: [moves]}}]
  hide:
    name: [Hide, 躲藏]
    reach: far
    contest: {skill: stealth, against: [perception]}
    effects: [{to: self, gives: [hidden], lasting: {ends_on: [attacks, casts, hurt]}}]
  grapple:
    name: [Grapple, 擒抱, grab]
    contest: {skill: athletics, against: [athletics, acrobatics]}
    effects: [{only: {largest: large}, gives: [grappled], lasting: {escape: contest}}]
  shove:
    name: [Shove, 推倒, trip, knock down, 推撞]
    contest: {skill: athletics, against: [athletics, acrobatics]}
    effects: [{only: {largest: large}, gives: [prone]}]
  push:
    name: [Push away, 推开]
    contest: {skill: athletics, against: [athletics, acrobatics]}
    effects: [{only: {largest: large}, moves: away}]
  first_aid:
    name: [First aid, 急救, stabilise, stabilize]
    side: ally
    effects: [{check: {stat: medicine, dc: 10}, life: stabilises}]
  wake:
    name: [Wake, 唤醒]
    side: ally
    effects: [{ends: woken}]

conditions:
  surprised: {name: [Surprised, 措手不及], cannot: [act, react, move]}
  dodging: {name: [Dodging, 回避中], edge: {attacked: -1, dex_save: 1}, only_if: unhindered}
  disengaged: {name: [Disengaged, 已撤离], cannot: [provoke]}
  helped: {name: [Helped, 受协助], edge: {attack: 1}, once: true}
  hidden: {name: [Hidden, 隐蔽], edge: {attack: 1, attacked: -1}}
  half_cover: {name: [Half cover, 半身掩护, cover], adds: {ac: 2, dex_save: 2}}
  good_cover: {name: [Three-quarters cover, 四分之三掩护, good cover], adds: {ac: 5, dex_save: 5}}
  sunlit: {name: [In sunlight, 身处阳光下, sunlight], note: [It matters to those whom the sun harms., 对惧怕阳光者有影响。]}
