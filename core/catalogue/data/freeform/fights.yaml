# For any genre. Most blows land, a partial success is a graze, and nobody dies by the dice alone.
fights:
  stats:
    max_hp: {name: [Health, 生命], default: "max(6, 14 + 2 * max(force, nerve))"}
    ac: {name: [Defence, 防御, defense, 防禦], default: "12 + max(0, finesse) // 2"}
    armour: {name: [Armour, 护甲, armor, 護甲]}
    critical_from: {name: [Critical from, 重击下限], default: 20}
  wielding:
    - {attack: ranged, skills: [finesse, tech, wits], mod: "max(0, finesse, tech, wits)"}
    - {skills: [force, finesse], mod: "max(0, force, finesse)"}
  improvised: improvised
  against: ac
  criticals: {from_roll: critical_from}
  soak: "{armour}"
  escape_with: [force, finesse]
  usual_kind: person
  tactics:
    person: {breaks_at: 0.25, then: yields}
    beast: {breaks_at: 0.25}
    horror: {strikes: anyone}
  tiers: [minion, fighter, brute, boss]
  stunt_damage: 2d6
  stunt_conditions: [prone, grappled, blinded, exposed, shaken]

acts:
  unarmed:
    name: [Strike, 打击, unarmed, fists, punch, kick, 徒手, 拳头]
    attack: melee
    effects: [{damage: {physical: 1d6+mod}}]
  improvised:
    name: [Improvised weapon, 临时武器, improvised]
    attack: either
    reach: near
    effects: [{damage: {physical: 1d6+mod}}]
  outwit:
    name: [Outwit, 智取, feint, trick, 佯攻]
    attack: either
    reach: near
    skill: wits
    effects: [{damage: {physical: "1d4+{max(0, wits)}"}}, {gives: [exposed], lasting: {until: own_end}}]
  sabotage:
    name: [Sabotage, 暗设机关, hack, gadget, 骇入]
    attack: either
    reach: near
    skill: tech
    effects: [{damage: {shock: "1d6+{max(0, tech)}"}}]
  daunt:
    name: [Daunt, 威慑, taunt, intimidate, 恐吓, 嘲讽]
    attack: either
    reach: near
    skill: charm
    effects:
      - {only: &feeling {except_kinds: [machine]}, damage: {morale: "1d4+{max(0, charm)}"}}
      - {only: *feeling, gives: [shaken], lasting: {until: target_end}}
  first_aid:
    name: [Rally, 鼓舞, first aid, heal, patch up, 急救, 治疗]
    reach: near
    side: ally
    uses: {per: fight}
    effects: [{heal: "1d6+{max(0, nerve, charm) + 2}"}]
  defend:
    name: [Defend, 防御, dodge, block, 闪避, 格挡]
    reach: self
    side: ally
    effects: [{gives: [defending], lasting: {until: own_start}}]
  cover:
    name: [Take cover, 寻找掩护, cover, 掩护]
    cost: move
    reach: self
    side: ally
    effects: [{gives: [cover], lasting: {ends_on: [moves]}}]
  help:
    name: [Help, 协助, 帮助]
    reach: near
    side: ally
    effects: [{gives: [helped], lasting: {until: own_start}}]
  grapple:
    name: [Grapple, 擒抱, grab]
    contest: &struggle {skill: force, against: [force, finesse]}
    effects: [{gives: [grappled], lasting: {escape: contest}}]
  shove:
    name: [Knock down, 击倒, shove, trip, 推倒]
    contest: *struggle
    effects: [{gives: [prone]}]

conditions:
  surprised: {name: [Surprised, 措手不及], cannot: [act, react, move]}
  grappled: {name: [Grappled, 受擒, held], is_hold: true, cannot: [move], edge: {attack: -1, attacked_engaged: 1}}
  prone: {name: [Prone, 倒地], edge: {attacked_engaged: 1}, shaken_off: true}
  cover: {name: [In cover, 有掩护, cover], edge: {attacked_afar: -1}}
  blinded: {name: [Blinded, 目盲], edge: {attack: -1, attacked: 1}}
  defending: {name: [Defending, 防御中], edge: {attacked: -1}}
  helped: {name: [Helped, 受协助], edge: {attack: 1}, once: true}
  exposed: {name: [Exposed, 露出破绽], edge: {attacked: 1}, once: true}
  shaken: {name: [Shaken, 动摇], edge: {attack: -1}, once: true}

words:
  physical: [physical, 物理]
  fire: [fire, 火焰]
  shock: [shock, 电击]
  morale: [morale, 士气]
  uncanny: [uncanny, 超自然]
  all_damage: [all damage, 所有伤害]
  person: [person, 人物]
  beast: [beast, 野兽]
  machine: [machine, 机械]
  horror: [horror, 怪异]
  weapon: [weapon, 武器]
  protection: [protection, 护具]
