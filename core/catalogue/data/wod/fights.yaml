# The figures and words in this folder are our own.
# Damage and soak are pools too. Each success beyond the first adds a die of damage, as `extra`.
fights:
  health: health
  stats:
    max_hp: {name: [Health, 健康], default: 7}
    ac: {name: [Defence, 防御, defense, 防禦], default: "min(dexterity, wits) // 2"}
    armour: {name: [Armour, 护甲, armor, 護甲]}
  harm: {hurt: damage, heal: healing}
  wielding:
    - {attack: ranged, skills: [firearms]}
    - {skills: [melee]}
  improvised: improvised
  soak: "{stamina + armour}d10cs>=6"
  bare_damage: "{number + extra}d10cs>=6"
  melee_edge: -foe_ac
  point_blank: 1
  into_melee: -1
  rapid_fire: -2
  escape_with: [brawl, athletics]
  usual_kind: mortal
  tactics:
    mortal: {breaks_at: 0.35, then: yields}
    animal: {breaks_at: 0.35}
    vampire: {strikes: weakest, breaks_at: 0.2}
  tiers: [thug, ghoul, brute, monster]
  stunt_damage: 1d3
  stunt_conditions: [prone, grappled, blinded]

acts:
  unarmed:
    name: [Unarmed, 徒手, fists, fist, punch, kick, 拳头]
    attack: melee
    skill: brawl
    effects: [{damage: {bashing: "{strength + extra}d10cs>=6"}}]
  improvised:
    name: [Improvised weapon, 临时武器, improvised]
    attack: melee
    effects: [{damage: {bashing: "{strength + 1 + extra}d10cs>=6"}}]
  dodge:
    name: [Dodge, 闪避, defend, block, 防御, 格挡]
    reach: self
    side: ally
    effects: [{gives: [dodging], lasting: {until: own_start}}]
  reload:
    name: [Reload, 装填, 换弹, 装弹]
    reach: self
    side: ally
    effects: [{reloads: true}]
  aim:
    name: [Aim, 瞄准]
    reach: self
    side: ally
    effects: [{gives: [aiming], lasting: {ends_on: [hurt, moves]}}]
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
    name: [Grapple, 擒抱, grab, clinch]
    contest: {skill: brawl, against: [brawl, athletics]}
    effects: [{gives: [grappled], lasting: {escape: contest}}]
  shove:
    name: [Knock down, 击倒, shove, trip, tackle, 推倒]
    contest: {skill: brawl, against: [brawl, athletics]}
    effects: [{gives: [prone]}]
  first_aid:
    name: [First aid, 急救]
    side: ally
    uses: {per: fight}
    effects: [{check: {stat: medicine}, heal: 1}]

conditions:
  surprised: {name: [Surprised, 措手不及], cannot: [act, react, move]}
  grappled: {name: [Grappled, 受擒, held], is_hold: true, cannot: [move], edge: {attack: -1, attacked_engaged: 1}}
  prone: {name: [Prone, 倒地], edge: {attacked_engaged: 1, attacked_afar: -1}, shaken_off: true}
  cover: {name: [In cover, 有掩护, cover], edge: {attacked_afar: -2}}
  blinded: {name: [Blinded, 目盲], edge: {attack: -2, attacked: 2}}
  dodging: {name: [Dodging, 闪避中], edge: {attacked: -3}}
  aiming: {name: [Aiming, 瞄准中], edge: {attack: 3}, weapons: ranged, once: true}
  helped: {name: [Helped, 受协助], edge: {attack: 2}, once: true}
  cowed: {name: [Cowed, 胆寒], edge: {attack: -2, check: -2}}
  incapacitated: {name: [Incapacitated, 失能], cannot: [act, react, move], defeats: true}

words:
  bashing: [bashing, 冲击]
  lethal: [lethal, 致命]
  gunshot: [gunshot, 枪弹]
  aggravated: [aggravated, 恶性]
  silver: [silver, 银]
  fire: [fire, 火焰]
  all_damage: [all damage, 所有伤害]
  mortal: [mortal, 凡人]
  animal: [animal, 动物]
  vampire: [vampire, 吸血鬼]
  shifter: [shapeshifter, 变形者]
  undead: [restless dead, 亡者]
  weapon: [weapon, 武器]
  firearm: [firearm, 火器]
  protection: [protection, 护具]
