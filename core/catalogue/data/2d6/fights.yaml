# A blow is a plain check, for foes too: 10 or more lands, and 7 to 9 is a graze.
fights:
  health: health
  stats:
    max_hp: {name: [Health, 生命], default: 6 + grit}
    armour: {name: [Armour, 护甲, armor, 護甲]}
  harm: {hurt: damage}
  wielding:
    - {attack: ranged, skills: [grace]}
    - {skills: [grit, grace]}
  improvised: improvised
  soak: "{armour}"
  escape_with: [grit, grace]
  usual_kind: person
  tactics:
    person: {breaks_at: 0.25, then: yields}
    beast: {breaks_at: 0.25}
    horror: {strikes: anyone}
  tiers: [minion, fighter, brute, boss]
  stunt_damage: 1d4+1
  stunt_conditions: [prone, grappled, blinded, exposed, shaken]

acts:
  unarmed:
    name: [Strike, 打击, unarmed, fists, punch, kick, 徒手, 拳头]
    attack: melee
    effects: [{damage: {physical: 1d3+1}}]
  improvised:
    name: [Improvised weapon, 临时武器, improvised]
    attack: either
    reach: near
    effects: [{damage: {physical: 1d3+1}}]
  outwit:
    name: [Outwit, 智取, feint, trick, 佯攻]
    attack: either
    reach: near
    skill: guile
    effects: [{damage: {physical: 1d3}}, {gives: [exposed], lasting: {until: own_end}}]
  first_aid:
    name: [Rally, 鼓舞, first aid, heal, patch up, 急救, 治疗]
    reach: near
    side: ally
    uses: {per: fight}
    effects: [{heal: 1d3+1}]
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
    contest: &struggle {skill: grit, against: [grit, grace]}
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
