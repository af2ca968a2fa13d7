# The figures and words in this folder are our own.
fights:
  stats:
    armour: {name: [Armour, 护甲, armor, 護甲]}
  harm: {hurt: damage, heal: healing, dying: dying_roll, is_dying: dying, grace: true}
  wielding:
    - {attack: ranged, skills: [handgun]}
    - {skills: [brawl], mod: db}
  improvised: improvised
  defences:
    dodge: {name: [Dodge, 闪避], skill: dodge}
    fight_back: {name: [Fight back, 反击], skill: brawl, strikes_back: true}
  unresisted_misses: [fumble]
  criticals: {levels: [extreme, critical], damage: most}
  soak: "{armour}"
  point_blank: 1
  into_melee: -1
  rapid_fire: -1
  readied: {handgun: 50, rifle: 50}
  outnumbered: 1
  escape_with: [brawl, dodge]
  usual_kind: human
  tactics:
    human: {breaks_at: 0.3, then: yields}
    animal: {breaks_at: 0.35}
    servitor: {breaks_at: 0.15}
    horror: {strikes: anyone}
  tiers: [ruffian, thug, brute, nameless_thing]
  stunt_damage: 1d6
  stunt_conditions: [prone, grappled, blinded]

acts:
  unarmed:
    name: [Unarmed, 徒手, fists, fist, punch, kick, 拳头]
    attack: melee
    effects: [{damage: {blunt: 1d3+mod}}]
  improvised:
    name: [Improvised weapon, 临时武器, improvised]
    attack: melee
    effects: [{damage: {blunt: 1d6+mod}}]
  grapple:
    <<: &manoeuvre
      contest: {skill: brawl}
      edge: -max(0, foe_build - build)
      needs: foe_build - build < 3
    name: [Grapple, 擒抱, grab, hold, 擒拿]
    effects: [{gives: [grappled], lasting: {escape: contest}}]
  shove:
    <<: *manoeuvre
    name: [Knock down, 击倒, shove, trip, 推倒]
    effects: [{gives: [prone]}]
  push:
    <<: *manoeuvre
    name: [Push away, 推开]
    effects: [{moves: away}]
  disarm:
    <<: *manoeuvre
    name: [Disarm, 缴械]
    effects: [{only: {kinds: [human]}, gives: [disarmed], lasting: {until: target_end}}]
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
  dive:
    name: [Dive for cover, 扑向掩体, dive]
    cost: reaction
    when: shot_at
    reach: self
    side: ally
    effects:
      - {check: {stat: dodge}, gives: [diving], lasting: {until: own_start}}
      - {gives: [sprawled], lasting: {until: own_end}}
  help:
    name: [Help, 协助, 帮助]
    reach: near
    side: ally
    effects: [{gives: [helped], lasting: {until: own_start}}]
  first_aid:
    name: [First aid, 急救, stabilise, stabilize]
    side: ally
    effects:
      - {only: {without: treated}, check: {stat: first_aid}, heal: 1, gives: [treated], lasting: {ends_on: [hurt]}}

conditions:
  surprised: {name: [Surprised, 措手不及], cannot: [act, react, move]}
  grappled: {name: [Grappled, 受擒, held], is_hold: true, cannot: [move], edge: {attack: -1, attacked_engaged: 1}}
  prone: {name: [Prone, 倒地], edge: {attacked_engaged: 1, attacked_afar: -1}, shaken_off: true}
  cover: {name: [In cover, 有掩护, cover], edge: {attacked_afar: -1}}
  blinded: {name: [Blinded, 目盲], edge: {attack: -1, attacked: 1}}
  disarmed: {name: [Disarmed, 被缴械], cannot: [attack]}
  aiming: {name: [Aiming, 瞄准中], edge: {attack: 1}, weapons: ranged, once: true}
  diving: {name: [Out of the line of fire, 避开火线], edge: {attacked: -1}, weapons: ranged}
  sprawled: {name: [Sprawled, 扑倒在地], cannot: [attack]}
  helped: {name: [Helped, 受协助], edge: {attack: 1}, once: true}
  treated: {name: [Treated, 已包扎], note: [First aid does no more until the next wound., 再次受伤之前，急救不再有效。]}
  major_wound:
    name: [Major wound, 重伤, 重傷]
    note: ["From one blow of half their HP. At 0 HP, they are dying.", 单次伤害达到生命值上限的一半所致。生命值归零时进入濒死。]
  unconscious: {name: [Unconscious, 昏迷], cannot: [act, react, move, speak], defeats: true}
  dying:
    name: [Dying, 濒死, 瀕死]
    includes: [unconscious]
    note: ["They roll CON each round or die, until someone gives first aid.", 每轮进行体质检定，失败即死亡，直到有人施以急救。]
  temporary_insanity:
    name: [Temporary insanity, 临时性疯狂, 臨時性瘋狂]
    by_hand: &bout ["During a bout of madness, the keeper says what they do.", 疯狂发作期间，由守秘人决定其行动。]
  indefinite_insanity: {name: [Indefinite insanity, 不定性疯狂, 不定性瘋狂], by_hand: *bout}
  permanent_insanity: {name: [Permanent insanity, 永久性疯狂, 永久性瘋狂], cannot: [act, react], defeats: true}

words:
  blunt: [blunt, 钝击]
  cutting: [cutting, 切割]
  piercing: [piercing, 穿刺]
  gunshot: [gunshot, 枪弹]
  fire: [fire, 火焰]
  blast: [blast, 爆炸]
  venom: [venom, 毒素]
  unearthly: [unearthly, 异界]
  all_damage: [all damage, 所有伤害]
  human: [human, 人类]
  animal: [animal, 动物]
  undead: [undead, 不死者]
  servitor: [thing of the Mythos, 神话生物]
  horror: [greater horror, 上位恐怖]
  weapon: [weapon, 武器]
  firearm: [firearm, 火器]
  protection: [protection, 护具]
