# What classes and races give. There are more in fighting_features.yaml.
traits:
  # Several classes
  spellcasting: {name: [Spellcasting, 施法], note: ["Casts from slots, which a long rest gives back.", 消耗法术位施法，长休后恢复。]}
  extra_attack:
    name: [Extra Attack, 额外攻击]
    note: ["Attacks more than once with an action, as the sheet counts.", 一个动作可多次攻击（次数见角色卡）。]
  evasion:
    name: [Evasion, 反射闪避]
    evades: [dex_save]
  uncanny_dodge:
    name: [Uncanny Dodge, 直觉闪避]
    grants:
      name: [Uncanny Dodge, 直觉闪避]
      cost: reaction
      when: hit
      reach: self
      side: ally
      effects: [{gives: [rolling_with_it], lasting: {until: own_start, ends_on: [hurt]}}]
  channel_divinity: {name: [Channel Divinity, 引导神力], note: [Pays for the features that name it., 用于发动注明需要它的特性。]}
  lands_stride:
    name: [Land's Stride, 大地行者]
    note: [Natural rough ground and thorns do not hinder them., 不受天然困难地形与荆棘的阻碍。]
  timeless_body: {name: [Timeless Body, 不老身躯], note: [Age hardly touches them., 几乎不受衰老影响。]}
  # Fighting styles
  archery:
    name: [Archery, 箭术]
    adds: {attack: 2}
    weapons: ranged
  defense: {name: [Defense, 防御], note: ["+1 AC in armour, which is already on the sheet.", 着甲时护甲等级 +1（已计入）。]}
  dueling:
    name: [Dueling, 对决]
    adds: {damage: 2}
    weapons: melee
    by_hand: ["Take it off for a weapon in two hands, or two weapons.", 双手持用或双持武器时请自行扣除。]
  great_weapon_fighting:
    name: [Great Weapon Fighting, 巨武器战斗]
    by_hand: ["Rerolls 1s and 2s of a two-handed melee weapon's damage, once.", 双手近战武器的伤害骰掷出 1 或 2 可重掷一次。]
  protection:
    name: [Protection, 守护]
    by_hand:
      - "With a shield, a reaction gives disadvantage to an attack on an ally beside them."
      - 持盾时可用反应使针对身旁盟友的一次攻击具有劣势。
  two_weapon_fighting:
    name: [Two-Weapon Fighting, 双武器战斗]
    by_hand: [The second weapon's damage has the ability modifier too., 副手武器的伤害也加属性调整值。]
  # Barbarian
  unarmored_defense_barbarian:
    name: [Unarmored Defense (barbarian), 无甲防御（野蛮人）]
    note: ["Con adds to AC without armour, which is already on the sheet.", 未着甲时护甲等级加体质调整值（已计入）。]
  reckless_attack:
    name: [Reckless Attack, 鲁莽攻击]
    grants:
      name: [Reckless Attack, 鲁莽攻击]
      cost: free
      reach: self
      side: ally
      effects: [{gives: [all_in, wide_open], lasting: {until: own_start}}]
  danger_sense: {name: [Danger Sense, 危险感知], edge: {dex_save: 1}}
  fast_movement: {name: [Fast Movement, 快速移动], by_hand: ["10 feet faster, unless in heavy armour.", 未着重甲时速度 +10 尺。]}
  feral_instinct:
    name: [Feral Instinct, 野性直觉]
    by_hand: ["Advantage on initiative, and raging ends their surprise.", 先攻具有优势；被突袭时可先狂暴再正常行动。]
  brutal_critical:
    name: [Brutal Critical, 凶蛮重击]
    by_hand:
      - "A melee critical rolls one more weapon die; two from level 13, three from 17."
      - 近战重击多掷一个武器骰；13 级两个，17 级三个。
  relentless_rage:
    name: [Relentless Rage, 坚韧狂暴]
    by_hand:
      - "Raging, a DC 10 Con save leaves them on 1 HP instead of 0. The DC rises by 5 each time until a rest."
      - 狂暴中降至 0 生命值时，通过 DC 10 体质豁免则保留 1 点；每用一次 DC +5，休息后复原。
  persistent_rage:
    name: [Persistent Rage, 持久狂暴]
    by_hand: [A rage ends early only by choice or unconsciousness., 狂暴只会因自愿或昏迷而提前结束。]
  indomitable_might:
    name: [Indomitable Might, 不屈勇武]
    by_hand: [A Strength check totals at least their Strength., 力量检定的结果至少等于力量值。]
  primal_champion:
    name: [Primal Champion, 原初斗士]
    note: ["+4 Strength and Constitution, which are already on the sheet.", 力量与体质各 +4（已计入）。]
  frenzy:
    name: [Frenzy, 狂乱]
    by_hand:
      - "A rage may add a melee attack as a bonus action each turn, for a level of exhaustion afterwards."
      - 狂暴时可每回合用附赠动作近战攻击一次，结束后获得一级力竭。
  mindless_rage: {name: [Mindless Rage, 无我狂暴], by_hand: [Cannot be charmed or frightened while raging., 狂暴时不会被魅惑或恐慌。]}
  intimidating_presence:
    name: [Intimidating Presence, 威慑之姿]
    dc: 8 + proficiency + cha_mod
    grants:
      name: [Intimidating Presence, 威慑之姿]
      reach: near
      effects: [{save: {stat: wis_save, once: true}, gives: [frightened], lasting: {until: own_end}}]
  retaliation:
    name: [Retaliation, 报偿]
    by_hand: ["Hurt by an engaged foe, they may strike back as a reaction.", 被身旁敌人伤害时，可用反应回击。]
  # Bard
  bardic_inspiration:
    name: [Bardic Inspiration, 诗人激励]
    grants:
      name: [Bardic Inspiration, 诗人激励]
      cost: bonus
      reach: far
      side: ally
      others: true
      effects: [{gives: [inspired], lasting: {rounds: 100}}]
    by_hand: ["The die is a d8 from level 5, a d10 from 10, and a d12 from 15.", 5 级起为 d8，10 级起为 d10，15 级起为 d12。]
  jack_of_all_trades:
    name: [Jack of All Trades, 万事通]
    by_hand: [Half proficiency on every check that has none., 未熟练的检定加一半熟练加值。]
  song_of_rest:
    name: [Song of Rest, 休憩曲]
    by_hand:
      - "Whoever spends hit dice on a short rest heals 1d6 more; d8 from level 9, d10 from 13, d12 from 17."
      - 短休时消耗生命骰者额外恢复 1d6；9 级 d8，13 级 d10，17 级 d12。
  font_of_inspiration:
    name: [Font of Inspiration, 激励之源]
    note: [A short rest refills Bardic Inspiration., 短休即可恢复诗人激励。]
  countercharm:
    name: [Countercharm, 反迷惑]
    by_hand:
      - An action gives near allies advantage on saves against charm and fear for a round.
      - 用动作使近处盟友一轮内对抗魅惑与恐慌的豁免具有优势。
  magical_secrets:
    name: [Magical Secrets, 魔法奥秘]
    by_hand:
      - "Two of their spells may be of any class; four from level 14, six from 18."
      - 已知法术中可有两个来自任意职业；14 级四个，18 级六个。
  superior_inspiration:
    name: [Superior Inspiration, 先发激励]
    by_hand: [Begins every fight with at least one Bardic Inspiration., 每场战斗开始时至少有一次诗人激励。]
  cutting_words:
    name: [Cutting Words, 语出惊人]
    by_hand:
      - "A reaction and a Bardic Inspiration take the die off a foe's attack, check or damage."
      - 用反应和一次诗人激励，从敌人的攻击、检定或伤害中减去激励骰。
  additional_magical_secrets:
    name: [Additional Magical Secrets, 额外魔法奥秘]
    note: ["Two more spells, of any class.", 额外习得两个任意职业的法术。]
  peerless_skill:
    name: [Peerless Skill, 超凡技艺]
    by_hand: [May spend a Bardic Inspiration on their own check., 可把诗人激励用于自己的检定。]
  # Cleric
  turn_undead:
    name: [Turn Undead, 驱散不死生物]
    draws: {channel_divinity: 1}
    grants:
      name: [Turn Undead, 驱散不死生物]
      reach: near
      targets: area
      magical: true
      effects:
        - {only: {kinds: [undead]}, save: {stat: wis_save}, gives: [turned], lasting: {rounds: 10, ends_on: [hurt]}}
  destroy_undead:
    name: [Destroy Undead, 摧毁不死生物]
    by_hand:
      - "Turning destroys undead up to challenge 1/2; 1 from level 8, 2 from 11, 3 from 14, 4 from 17."
      - 驱散可摧毁挑战等级 1/2 及以下的不死生物；8 级 1，11 级 2，14 级 3，17 级 4。
  divine_intervention:
    name: [Divine Intervention, 神圣干预]
    by_hand:
      - "Their god helps if d100 is at most their level, and always at 20; then not for a week."
      - d100 不高于等级则神祇出手（20 级必定成功），此后七天不能再用。
  disciple_of_life:
    name: [Disciple of Life, 生命门徒]
    heals_more: 2
  preserve_life:
    name: [Preserve Life, 维持生命]
    by_hand:
      - "Channel Divinity: shares out 5 HP a level among those near, each up to half their maximum."
      - 引导神力：为近处生物分配每级 5 点治疗，至多恢复到上限的一半。
  blessed_healer:
    name: [Blessed Healer, 神祝医者]
    by_hand: [Healing another with a spell heals them 2 + its level., 用法术治疗他人时，自己恢复 2+环阶。]
  divine_strike:
    name: [Divine Strike, 神圣打击]
    adds: {damage: "{1 + character_level // 14}d8"}
    deals: radiant
    weapons: any
    once_a_turn: true
  supreme_healing: {name: [Supreme Healing, 极效治疗], by_hand: [Their spells' healing dice roll their most., 治疗法术的骰子取最大值。]}
  # Druid
  druidic: {name: [Druidic, 德鲁伊语], note: [Knows the druids' secret language., 通晓德鲁伊的秘密语言。]}
  wild_shape:
    name: [Wild Shape, 荒野形态]
    by_hand:
      - An action makes them a beast up to challenge 1/4; 1/2 or a swimmer from level 4; 1 or a flier from 8.
      - 用动作变为挑战等级 1/4 及以下的野兽；4 级 1/2 且可游泳，8 级 1 且可飞行。
  beast_spells: {name: [Beast Spells, 兽形施法], by_hand: [Can cast in a beast's shape., 可在野兽形态下施法。]}
  archdruid: {name: [Archdruid, 大德鲁伊], note: [Wild Shape has no limit., 荒野形态不限次数。]}
  natural_recovery:
    name: [Natural Recovery, 自然回想]
    by_hand: [A short rest gives back slots worth half their level., 短休时恢复环阶总和为等级一半的法术位。]
  natures_ward:
    name: [Nature's Ward, 自然守御]
    immune: [poison]
    never: [poisoned]
    by_hand: ["No disease touches them, nor the charm or fear of elementals and fey.", 免疫疾病，以及元素生物与精类的魅惑和恐慌。]
  natures_sanctuary:
    name: [Nature's Sanctuary, 自然庇护]
    by_hand: [A beast or plant must pass a Wis save to attack them., 野兽与植物须通过感知豁免才能攻击他们。]
  # Fighter
  indomitable: {name: [Indomitable, 不屈], by_hand: [Rerolls a failed save., 重掷一次失败的豁免。]}
  improved_critical: {name: [Improved Critical, 精通重击], note: [A weapon's 19 is a critical too., 武器攻击掷出 19 也是重击。]}
  remarkable_athlete:
    name: [Remarkable Athlete, 运动健将]
    by_hand: ["Half proficiency, rounded up, on Str, Dex and Con checks that have none.", 未熟练的力量、敏捷、体质检定加一半熟练加值（向上取整）。]
  superior_critical: {name: [Superior Critical, 卓越重击], note: [A weapon's 18 is a critical too., 武器攻击掷出 18 也是重击。]}
  survivor:
    name: [Survivor, 百折不挠]
    by_hand: ["At half HP or less, but not 0, each turn starts by healing 5 + Con.", 生命值不高于一半且不为 0 时，每回合开始恢复 5+体质调整值。]
  # Monk
  unarmored_defense_monk:
    name: [Unarmored Defense (monk), 无甲防御（武僧）]
    note: ["Wis adds to AC without armour or shield, which is already on the sheet.", 未着甲且未持盾时护甲等级加感知调整值（已计入）。]
  martial_arts:
    name: [Martial Arts, 武艺]
    grants: &strike
      name: [Martial Arts, 武艺]
      cost: bonus
      attack: melee
      skill: ranged_attack  # Which goes by Dexterity.
      effects: [{damage: {bludgeoning: "1d{martial_die}+{dex_mod}"}}]
    by_hand: [Their other strikes and monk weapons may use Dex and that die too., 其他徒手打击与武僧武器也可使用敏捷和武艺骰。]
  ki:
    name: [Ki, 气, Ki Points, 氣]
    note: [Pays for the features that name it. Their DC is 8 + proficiency + Wis., 用于发动注明需要它的特性；DC 为 8+熟练+感知。]
  flurry_of_blows:
    name: [Flurry of Blows, 疾风连击]
    draws: {ki: 1}
    grants: {<<: *strike, name: [Flurry of Blows, 疾风连击], times: 2}
  patient_defense:
    name: [Patient Defense, 坚强防御]
    draws: {ki: 1}
    grants:
      name: [Patient Defense, 坚强防御]
      cost: bonus
      reach: self
      side: ally
      effects: [{gives: [dodging], lasting: {until: own_start}}]
  step_of_the_wind:
    name: [Step of the Wind, 疾步如风]
    draws: {ki: 1}
    grants: {name: [Step of the Wind, 疾步如风], cost: bonus, reach: self, side: ally, effects: [{extra: move}]}
    by_hand: [It may Disengage instead., 也可改为撤离。]
  unarmored_movement:
    name: [Unarmored Movement, 无甲移动]
    by_hand:
      - "10 feet faster without armour, and 5 more every fourth level. From level 9 they run on walls and water."
      - 未着甲时速度 +10 尺，此后每四级再 +5；9 级起可踏墙踏水。
  deflect_missiles:
    name: [Deflect Missiles, 拨挡飞弹]
    by_hand:
      - A reaction takes 1d10 + Dex + level off a missile's damage; 1 Ki throws back one that is stopped.
      - 用反应使飞射物伤害减少 1d10+敏捷+等级；完全挡下时可花 1 点气掷回。
  slow_fall: {name: [Slow Fall, 轻身坠], by_hand: [A reaction takes 5 a level off a fall's damage., 用反应使坠落伤害每级减少 5 点。]}
  stunning_strike:
    name: [Stunning Strike, 震慑拳]
    draws: {ki: 1}
    dc: 8 + proficiency + wis_mod
    grants:
      name: [Stunning Strike, 震慑拳]
      cost: free
      when: hitting
      effects: [{save: {stat: con_save}, gives: [stunned], lasting: {until: own_end}}]
  ki_empowered_strikes:
    name: [Ki-Empowered Strikes, 真气驻拳]
    by_hand: [Their unarmed strikes count as magical., 徒手打击视为魔法攻击。]
  stillness_of_mind:
    name: [Stillness of Mind, 心如止水]
    grants: {name: [Stillness of Mind, 心如止水], reach: self, side: ally, effects: [{removes: [charmed, frightened], only_one: true}]}
  purity_of_body: {name: [Purity of Body, 百病不侵], immune: [poison], never: [poisoned, diseased]}
  tongue_of_the_sun_and_moon:
    name: [Tongue of the Sun and Moon, 日月之语]
    note: [Can talk with anything that has a language., 可与任何拥有语言的生物交谈。]
  diamond_soul: {name: [Diamond Soul, 金刚魂], by_hand: ["1 Ki rerolls a failed save.", "1 点气：重掷一次失败的豁免。"]}
  empty_body:
    name: [Empty Body, 空灵体]
    by_hand:
      - "4 Ki: invisible for a minute, and resistant to all but force. 8 Ki: Astral Projection."
      - "4 点气：隐形一分钟，并抵抗力场以外的伤害；8 点气：星界投影。"
  perfect_self: {name: [Perfect Self, 超凡入圣], by_hand: ["With no Ki left, begins a fight with 4.", 战斗开始时若没有气，则恢复 4 点。]}
  open_hand_technique:
    name: [Open Hand Technique, 散打技巧]
    by_hand:
      - "A flurry's hit may knock down (Dex save), push (Str save) or deny reactions."
      - 疾风连击命中时可击倒（敏捷豁免）、推开（力量豁免）或使其无法反应。
  wholeness_of_body:
    name: [Wholeness of Body, 混元体]
    grants: {name: [Wholeness of Body, 混元体], reach: self, side: ally, effects: [{heal: "{3 * character_level}"}]}
  tranquility: {name: [Tranquility, 明镜止水], by_hand: [A long rest leaves them under Sanctuary., 长休后获得庇护术的效果。]}
  quivering_palm:
    name: [Quivering Palm, 渗透劲]
    by_hand:
      - "3 Ki on an unarmed hit: a later action drops the target to 0 HP, or deals 10d10 necrotic if it passes a Con save."
      - 徒手命中时花 3 点气：之后用动作使目标降至 0 生命值，体质豁免成功则受 10d10 暗蚀伤害。
  # Paladin
  divine_sense:
    name: [Divine Sense, 神圣感知]
    note: ["An action finds celestials, fiends and undead within 60 feet.", 用动作察觉 60 尺内的天界生物、邪魔与不死生物。]
  lay_on_hands:
    name: [Lay on Hands, 圣疗, Lay on Hands Pool]
    draws: {lay_on_hands: 1}
    grants: {name: [Lay on Hands, 圣疗, Lay on Hands Pool], side: ally, effects: [{heal: 1, pours: true}]}
    by_hand: ["They may heal less, and 5 points cure a poison or a disease.", 也可以少治疗一些；5 点可解除一种毒素或疾病。]
  divine_health: {name: [Divine Health, 神佑], never: [diseased]}
  aura_of_protection:
    name: [Aura of Protection, 守护灵光]
    adds: {save: cha_mod}
    by_hand: [Allies within 10 feet add it too., "10 尺内的盟友也获得此加值。"]
  aura_of_courage:
    name: [Aura of Courage, 勇气灵光]
    never: [frightened]
    by_hand: [It guards allies within 10 feet too., "10 尺内的盟友也受保护。"]
  improved_divine_smite:
    name: [Improved Divine Smite, 精通至圣斩]
    adds: {damage: 1d8}
    deals: radiant
    weapons: melee
  cleansing_touch:
    name: [Cleansing Touch, 净化之触]
    by_hand: [An action ends one spell on someone willing., 用动作结束自愿者身上的一个法术。]
  aura_improvements: {name: [Aura Improvements, 灵光增效], by_hand: [Their auras reach 30 feet., 灵光范围扩大到 30 尺。]}
  sacred_weapon:
    name: [Sacred Weapon, 圣洁武器]
    draws: {channel_divinity: 1}
    grants: {name: [Sacred Weapon, 圣洁武器], reach: self, side: ally, effects: [{gives: [holy_armed], lasting: {rounds: 10}}]}
  turn_the_unholy:
    name: [Turn the Unholy, 驱散邪秽]
    draws: {channel_divinity: 1}
    grants:
      name: [Turn the Unholy, 驱散邪秽]
      reach: near
      targets: area
      magical: true
      effects:
        - {only: {kinds: [fiend, undead]}, save: {stat: wis_save}, gives: [turned], lasting: {rounds: 10, ends_on: [hurt]}}
  aura_of_devotion:
    name: [Aura of Devotion, 奉献灵光]
    never: [charmed]
    by_hand: [It guards allies within 10 feet too., "10 尺内的盟友也受保护。"]
  purity_of_spirit:
    name: [Purity of Spirit, 纯净灵魂]
    by_hand: [Always under Protection from Evil and Good., 始终受防护善恶的效果保护。]
  holy_nimbus:
    name: [Holy Nimbus, 至圣光轮]
    by_hand: ["For a minute, near foes take 10 radiant as their turns start.", 一分钟内，近处敌人回合开始时受 10 点光耀伤害。]
  # Ranger
  favored_enemy:
    name: [Favored Enemy, 宿敌]
    note:
      - Advantage to track or recall one kind of creature; one more at levels 6 and 14.
      - 追踪或回想某类生物时具有优势；6 级与 14 级各多一类。
  natural_explorer:
    name: [Natural Explorer, 自然探索者]
    note:
      - "Travels, forages and tracks expertly in one terrain; one more at levels 6 and 10."
      - 擅长在某种地形中旅行、觅食与追踪；6 级与 10 级各多一种。
  primeval_awareness:
    name: [Primeval Awareness, 原初感知]
    note: [A slot tells which unnatural kinds of creature are within a mile., 消耗法术位，得知一里内有哪些类别的超自然生物。]
  hide_in_plain_sight:
    name: [Hide in Plain Sight, 匿踪于野]
    by_hand: [A minute's camouflage gives +10 to Stealth while still., 伪装一分钟后，静止时隐匿 +10。]
  vanish:
    name: [Vanish, 无影无踪]
    as_bonus: [hide]
    note: [Only magic tracks them., 只有魔法能追踪他们。]
  feral_senses: {name: [Feral Senses, 野性感官], by_hand: [No disadvantage against unseen foes., 攻击看不见的敌人没有劣势。]}
  foe_slayer:
    name: [Foe Slayer, 屠灭众敌]
    by_hand: ["Once a turn, adds Wis to an attack or its damage against a favored enemy.", 每回合一次，对宿敌的攻击或伤害加感知调整值。]
  colossus_slayer:
    name: [Colossus Slayer, 巨像屠夫]
    adds: {damage: 1d8}
    weapons: any
    only_if: foe_hurt
    once_a_turn: true
  giant_killer:
    name: [Giant Killer, 巨人杀手]
    by_hand:
      - "Attacked by an engaged foe that is Large or more, they may strike back as a reaction."
      - 被身旁的大型或更大敌人攻击后，可用反应回击。
  horde_breaker:
    name: [Horde Breaker, 灭族者]
    by_hand: ["Once a turn, attacks a second foe beside the first.", 每回合一次，额外攻击目标身旁的另一名敌人。]
  multiattack_defense:
    name: [Multiattack Defense, 多重攻击防御]
    by_hand: ["+4 AC against whoever has hit them this turn.", 对本回合已命中过自己的敌人，护甲等级 +4。]
  escape_the_horde:
    name: [Escape the Horde, 冲出重围]
    by_hand: [Opportunity attacks on them have disadvantage., 对其发动的借机攻击具有劣势。]
  steel_will:
    name: [Steel Will, 钢铁意志]
    edge: {save: 1}
    against: [frightened]
  volley: {name: [Volley, 万箭齐发], by_hand: [An action shoots once at each foe in a group., 用动作对一群敌人各射击一次。]}
  whirlwind_attack:
    name: [Whirlwind Attack, 旋风攻击]
    by_hand: [An action strikes once at each engaged foe., 用动作对身旁每名敌人各攻击一次。]
  stand_against_the_tide:
    name: [Stand Against the Tide, 中流砥柱]
    by_hand: [A reaction turns a missed melee attack on another creature., 用反应把一次落空的近战攻击引向其他生物。]
  # Rogue
  thieves_cant: {name: [Thieves' Cant, 盗贼黑话], note: [Knows thieves' slang and signs., 通晓盗贼的暗语与记号。]}
  cunning_action:
    name: [Cunning Action, 灵巧动作]
    as_bonus: [dash, disengage, hide]
  reliable_talent:
    name: [Reliable Talent, 可靠才能]
    by_hand: ["On a proficient check, the die counts as at least 10.", 熟练的检定中，d20 至少算作 10。]
  blindsense: {name: [Blindsense, 盲感], by_hand: [Hears where anything hidden within 10 feet is., 能听出 10 尺内隐藏生物的位置。]}
  slippery_mind: {name: [Slippery Mind, 圆滑心智], note: [Proficient in Wis saves., 获得感知豁免的熟练。]}
  elusive:
    name: [Elusive, 飘忽不定]
    by_hand: ["No attack on them has advantage, unless they are incapacitated.", 只要未失能，对其攻击就没有优势。]
  stroke_of_luck:
    name: [Stroke of Luck, 幸运一击]
    by_hand: ["Turns a miss into a hit, or a check's die into a 20.", 把一次失手变为命中，或把一次检定的 d20 变为 20。]
  fast_hands:
    name: [Fast Hands, 快手]
    by_hand: ["A bonus action picks a pocket or a lock, or uses a thing.", 可用附赠动作扒窃、开锁或使用物件。]
  second_story_work:
    name: [Second-Story Work, 梁上君子]
    note: ["Climbs at full speed, and jumps farther.", 攀爬不减速，跳得更远。]
  supreme_sneak: {name: [Supreme Sneak, 极效潜行], by_hand: [Advantage on Stealth at half speed., 半速移动时隐匿具有优势。]}
  use_magic_device:
    name: [Use Magic Device, 使用魔法装置]
    note: ["Can use any magic item, whoever it was made for.", 可无视限制使用任何魔法物品。]
  thiefs_reflexes:
    name: [Thief's Reflexes, 窃贼反射]
    by_hand: ["A second turn in a fight's first round, at initiative less 10.", 战斗第一轮在先攻 -10 处多一个回合。]
  # Sorcerer
  sorcery_points:
    name: [Sorcery Points, 术法点, Font of Magic]
    by_hand:
      - "A bonus action turns a slot into its level in points, or 2, 3, 5, 6 or 7 points into a slot of level 1 to 5."
      - 用附赠动作把法术位换成等于环阶的点数，或用 2、3、5、6、7 点换一到五环法术位。
  careful_spell:
    name: [Careful Spell, 谨慎法术]
    by_hand: ["1 point: as many creatures as their Cha modifier pass the spell's save.", "1 点：至多魅力调整值个生物自动通过豁免。"]
  distant_spell:
    name: [Distant Spell, 远程法术]
    by_hand: ["1 point: twice the range, or 30 feet for a touch.", "1 点：射程加倍，触及变为 30 尺。"]
  empowered_spell:
    name: [Empowered Spell, 强效法术]
    by_hand: ["1 point: rerolls as many damage dice as their Cha modifier.", "1 点：重掷至多魅力调整值个伤害骰。"]
  extended_spell:
    name: [Extended Spell, 延效法术]
    by_hand: ["1 point: lasts twice as long, up to a day.", "1 点：持续时间加倍，至多一天。"]
  heightened_spell:
    name: [Heightened Spell, 升阶法术]
    by_hand: ["3 points: one target's first save has disadvantage.", "3 点：一个目标的首次豁免具有劣势。"]
  quickened_spell:
    name: [Quickened Spell, 瞬发法术]
    by_hand: ["2 points: an action's spell takes a bonus action.", "2 点：一个动作的法术改用附赠动作。"]
  subtle_spell: {name: [Subtle Spell, 精妙法术], by_hand: ["1 point: no word or gesture.", "1 点：无需言语与姿势。"]}
  twinned_spell:
    name: [Twinned Spell, 孪生法术]
    by_hand: ["Its level in points, at least 1: a spell for one target takes two.", 花费等于环阶的点数（至少 1）：单体法术多一个目标。]
  sorcerous_restoration:
    name: [Sorcerous Restoration, 术法复苏]
    by_hand: [A short rest gives back 4 Sorcery Points., 短休恢复 4 术法点。]
  dragon_ancestor:
    name: [Dragon Ancestor, 龙族先祖]
    note: ["Speaks Draconic, and has double proficiency on Cha checks with dragons.", 通晓龙语；与龙交涉的魅力检定熟练加值翻倍。]
  draconic_resilience:
    name: [Draconic Resilience, 龙族体魄]
    note:
      - "1 more HP a level, and 3 more AC without armour, which are already on the sheet."
      - 每级生命值 +1，未着甲时护甲等级 +3（已计入）。
  elemental_affinity:
    name: [Elemental Affinity, 元素亲和]
    by_hand:
      - A spell of their ancestor's element adds Cha to its damage; 1 point resists it for an hour.
      - 先祖元素的法术伤害加魅力调整值；花 1 点可抵抗该元素一小时。
  dragon_wings: {name: [Dragon Wings, 龙翼], by_hand: [A bonus action grows wings., 用附赠动作长出双翼飞行。]}
  draconic_presence:
    name: [Draconic Presence, 龙威]
    by_hand:
      - "5 points: for a minute, foes within 60 feet that fail a Wis save are charmed or frightened."
      - "5 点：一分钟内，60 尺内的敌人感知豁免失败则被魅惑或恐慌。"
  # Warlock
  pact_magic: {name: [Pact Magic, 契约魔法], note: [A short rest gives back their slots., 短休即可恢复法术位。]}
  agonizing_blast:
    name: [Agonizing Blast, 苦痛魔爆]
    adds: {damage: "{cha_mod}"}
    actions: [eldritch_blast]
  repelling_blast: {name: [Repelling Blast, 斥力魔爆], by_hand: [Eldritch Blast may push 10 feet., 魔能爆可将目标推开 10 尺。]}
  armor_of_shadows:
    name: [Armor of Shadows, 幽影护甲]
    grants: {name: [Armor of Shadows, 幽影护甲], reach: self, side: ally, effects: [{gives: [mage_armoured], lasting: {rounds: 4800}}]}
  fiendish_vigor:
    name: [Fiendish Vigor, 邪魔活力]
    grants: {name: [Fiendish Vigor, 邪魔活力], reach: self, side: ally, effects: [{temp_hp: 1d4+4}]}
  eldritch_sight: {name: [Eldritch Sight, 魔能视界], note: ["Detect Magic, at will.", 可随意施展侦测魔法。]}
  mask_of_many_faces: {name: [Mask of Many Faces, 千面之颜], note: ["Disguise Self, at will.", 可随意施展易容术。]}
  misty_visions: {name: [Misty Visions, 幻象迷踪], note: ["Silent Image, at will.", 可随意施展无声幻影。]}
  eldritch_spear: {name: [Eldritch Spear, 魔能长枪], by_hand: [Eldritch Blast reaches 300 feet., 魔能爆射程为 300 尺。]}
  beast_speech: {name: [Beast Speech, 野兽之语], note: ["Speak with Animals, at will.", 可随意施展动物交谈。]}
  beguiling_influence:
    name: [Beguiling Influence, 诱导话术]
    by_hand: [Proficient in Deception and Persuasion., 获得欺瞒与游说的熟练。]
  eyes_of_the_rune_keeper: {name: [Eyes of the Rune Keeper, 符文守护者之眼], note: [Reads any writing., 能阅读任何文字。]}
  gaze_of_two_minds: {name: [Gaze of Two Minds, 共视感官], note: [Borrows the senses of someone willing., 可借用一名自愿者的感官。]}
  thief_of_five_fates:
    name: [Thief of Five Fates, 五运窃贼]
    by_hand: ["Bane from a slot, once between long rests.", 每次长休间可用法术位施展一次灾祸术。]
  pact_of_the_tome: {name: [Pact of the Tome, 书之魔契], by_hand: ["Three more cantrips, of any class.", 额外习得三个任意职业的戏法。]}
  pact_of_the_blade:
    name: [Pact of the Blade, 刃之魔契]
    by_hand: ["An action makes a magical melee weapon, with which they are proficient.", 用动作造出一把自己熟练的魔法近战武器。]
  pact_of_the_chain:
    name: [Pact of the Chain, 链之魔契]
    by_hand: ["Find Familiar, which may call an imp, pseudodragon, quasit or sprite.", 习得获得魔宠，可召来小魔鬼、伪龙、夸塞魔或小妖精。]
  mystic_arcanum_6:
    name: [Mystic Arcanum (6th), 玄奥秘法（六环）]
    by_hand: [Casts their 6th-level spell with no slot., 不耗法术位施展其六环法术。]
  mystic_arcanum_7:
    name: [Mystic Arcanum (7th), 玄奥秘法（七环）]
    by_hand: [Casts their 7th-level spell with no slot., 不耗法术位施展其七环法术。]
  mystic_arcanum_8:
    name: [Mystic Arcanum (8th), 玄奥秘法（八环）]
    by_hand: [Casts their 8th-level spell with no slot., 不耗法术位施展其八环法术。]
  mystic_arcanum_9:
    name: [Mystic Arcanum (9th), 玄奥秘法（九环）]
    by_hand: [Casts their 9th-level spell with no slot., 不耗法术位施展其九环法术。]
  eldritch_master: {name: [Eldritch Master, 魔能掌控], by_hand: [A minute's plea gives back their slots., 祈求一分钟即可恢复法术位。]}
  dark_ones_blessing:
    name: [Dark One's Blessing, 黑暗赐福]
    by_hand: [Felling a foe gives Cha + level in temporary HP., 击倒敌人时获得魅力调整值+等级的临时生命值。]
  dark_ones_own_luck: {name: [Dark One's Own Luck, 黑暗强运], by_hand: [Adds 1d10 to a check or save., 为一次检定或豁免加 1d10。]}
  fiendish_resilience:
    name: [Fiendish Resilience, 邪魔体魄]
    by_hand:
      - "Resists one type of damage, chosen at each rest, unless from magical or silver weapons."
      - 每次休息选择抵抗一种伤害，魔法或镀银武器除外。
  hurl_through_hell:
    name: [Hurl Through Hell, 直坠地狱]
    by_hand:
      - "A hit banishes its target for a round, and deals 10d10 psychic unless it is a fiend."
      - 命中后将目标放逐一轮；非邪魔受 10d10 心灵伤害。
  # Wizard
  arcane_recovery:
    name: [Arcane Recovery, 奥术回想]
    by_hand: [A short rest gives back slots worth half their level., 短休时恢复环阶总和为等级一半的法术位。]
  spell_mastery:
    name: [Spell Mastery, 法术精通]
    by_hand: [One 1st-level and one 2nd-level spell need no slot., 选定的一个一环和一个二环法术不耗法术位。]
  signature_spells:
    name: [Signature Spells, 招牌法术]
    by_hand: ["Two 3rd-level spells, each once with no slot.", 选定的两个三环法术各可不耗法术位施展一次。]
  evocation_savant: {name: [Evocation Savant, 塑能学者], note: [Copies evocations at half the cost., 抄录塑能法术的花费减半。]}
  sculpt_spells:
    name: [Sculpt Spells, 法术塑形]
    by_hand: [An evocation spares 1 + its level of their friends., 塑能法术可避开 1+环阶名同伴。]
  potent_cantrip:
    name: [Potent Cantrip, 强力戏法]
    by_hand: [A passed save still takes half a cantrip's damage., 通过豁免的目标仍受戏法一半伤害。]
  empowered_evocation:
    name: [Empowered Evocation, 强效塑能]
    by_hand: [An evocation adds Int to one damage roll., 塑能法术的一次伤害加智力调整值。]
  overchannel:
    name: [Overchannel, 超限导能]
    by_hand:
      - "A spell of level 1 to 5 deals its most. Again before a long rest, it costs 2d12 necrotic a level, and 1d12 more each time."
      - 一到五环法术造成最大伤害；长休前再用则每环受 2d12 暗蚀伤害，且每次再加 1d12。
  # Races
  darkvision: {name: [Darkvision (60 feet), 黑暗视觉（60 尺）], note: ["Sees in the dark, without colour.", 能在黑暗中视物，但不辨颜色。]}
  dwarven_resilience:
    name: [Dwarven Resilience, 矮人体魄]
    resistant: [poison]
    edge: {save: 1}
    against: [poison, poisoned]
  stonecunning:
    name: [Stonecunning, 石中精妙]
    note: [Double proficiency on the history of stonework., 关于石制品的历史检定熟练加值翻倍。]
  dwarven_toughness:
    name: [Dwarven Toughness, 矮人刚毅]
    note: ["1 more HP a level, which is already on the sheet.", 每级生命值 +1（已计入）。]
  trance: {name: [Trance, 出神], note: [Four hours' trance is a night's sleep., 出神四小时即相当于一夜睡眠。]}
  lucky: {name: [Lucky, 幸运], by_hand: ["Rerolls a 1 on an attack, check or save.", 攻击、检定或豁免掷出 1 时可重掷。]}
  halfling_nimbleness: {name: [Halfling Nimbleness, 半身人灵巧], note: [Slips past larger creatures., 可穿过体型更大的生物所在的空间。]}
  naturally_stealthy: {name: [Naturally Stealthy, 天生善匿], by_hand: [Can hide behind a larger creature., 可躲在体型更大的生物身后。]}
  breath_weapon:
    name: [Breath Weapon, 吐息武器]
    note: [Their ancestry says what it does., 效果取决于龙族血统。]
  fire_ancestry:
    name: [Fire Ancestry, 火焰血统]
    resistant: [fire]
    draws: {breath_weapon: 1}
    dc: 8 + proficiency + con_mod
    grants:
      name: [Breath Weapon, 吐息武器, breath]
      reach: near
      targets: area
      effects: [{save: {stat: dex_save, halves: true}, damage: {fire: "{2 + (character_level - 1) // 5}d6"}}]
  cold_ancestry:
    name: [Cold Ancestry, 寒冷血统]
    resistant: [cold]
    draws: {breath_weapon: 1}
    dc: 8 + proficiency + con_mod
    grants:
      name: [Breath Weapon, 吐息武器, breath]
      reach: near
      targets: area
      effects: [{save: {stat: con_save, halves: true}, damage: {cold: "{2 + (character_level - 1) // 5}d6"}}]
  lightning_ancestry:
    name: [Lightning Ancestry, 闪电血统]
    resistant: [lightning]
    draws: {breath_weapon: 1}
    dc: 8 + proficiency + con_mod
    grants:
      name: [Breath Weapon, 吐息武器, breath]
      reach: near
      targets: area
      effects: [{save: {stat: dex_save, halves: true}, damage: {lightning: "{2 + (character_level - 1) // 5}d6"}}]
  acid_ancestry:
    name: [Acid Ancestry, 强酸血统]
    resistant: [acid]
    draws: {breath_weapon: 1}
    dc: 8 + proficiency + con_mod
    grants:
      name: [Breath Weapon, 吐息武器, breath]
      reach: near
      targets: area
      effects: [{save: {stat: dex_save, halves: true}, damage: {acid: "{2 + (character_level - 1) // 5}d6"}}]
  poison_ancestry:
    name: [Poison Ancestry, 毒素血统]
    resistant: [poison]
    draws: {breath_weapon: 1}
    dc: 8 + proficiency + con_mod
    grants:
      name: [Breath Weapon, 吐息武器, breath]
      reach: near
      targets: area
      effects: [{save: {stat: con_save, halves: true}, damage: {poison: "{2 + (character_level - 1) // 5}d6"}}]
  gnome_cunning: {name: [Gnome Cunning, 侏儒狡黠], edge: {int_save: 1, wis_save: 1, cha_save: 1}, only_if: magic}
  artificers_lore:
    name: [Artificer's Lore, 工匠学识]
    note: [Double proficiency on the history of devices and magic items., 关于装置与魔法物品的历史检定熟练加值翻倍。]
  tinker: {name: [Tinker, 修补匠], note: [Builds small clockwork toys., 能制作小型发条装置。]}
  savage_attacks: {name: [Savage Attacks, 凶蛮攻击], by_hand: [A melee critical rolls one more weapon die., 近战重击多掷一个武器骰。]}
  relentless_endurance:
    name: [Relentless Endurance, 坚韧不屈]
    endures: {}
  hellish_resistance: {name: [Hellish Resistance, 炼狱抗性], resistant: [fire]}
  infernal_legacy:
    name: [Infernal Legacy, 地狱遗赠]
    by_hand:
      - "Hellish Rebuke at 2nd level and, from level 5, Darkness: each once with no slot, by Cha."
      - 以二环施展炼狱叱喝，5 级起还有黑暗术：各一次，不耗法术位，使用魅力。

conditions:
  all_in: {name: [All in, 全力猛攻], edge: {attack: 1}, weapons: strong}
  wide_open: {name: [Wide open, 门户大开], edge: {attacked: 1}}
  rolling_with_it: {name: [Rolling with the blow, 顺势卸力], resistant: [all_damage]}
  inspired: {name: [Inspired, 受激励], adds: {attack: 1d6, check: 1d6, save: 1d6}, once: true}
  turned: {name: [Turned, 被驱散], cannot: [act, react], note: [It cowers as far off as it can., 它会尽量远远躲开。]}
  holy_armed: {name: [Holy-armed, 圣洁武装], adds: {attack: "{max(1, cha_mod)}"}, weapons: any, enchants: true}
