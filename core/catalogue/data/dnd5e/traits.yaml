# Traits that several creatures share, and the conditions that only creatures give.
traits:
  amorphous: {name: [Amorphous, 无定形], note: [Flows through a gap an inch wide., 可穿过一寸宽的缝隙。]}
  amphibious: {name: [Amphibious, 两栖], note: [Breathes both air and water., 在空气和水中都能呼吸。]}
  angelic_weapons:
    name: [Angelic Weapons, 天使武器]
    note:
      - "Its weapons are magical and add radiant damage, which is already in its attacks."
      - 武器为魔法武器并附带光耀伤害（已计入攻击）。
  antimagic_susceptibility:
    name: [Antimagic Susceptibility, 反魔法易感]
    by_hand:
      - An antimagic field incapacitates it. Dispel Magic knocks it out for a minute if it fails a Con save.
      - 在反魔法场中失能；被解除魔法且体质豁免失败则昏迷一分钟。
  blood_frenzy: {name: [Blood Frenzy, 血腥狂怒], edge: {attack: 1}, only_if: foe_hurt}
  brave: {name: [Brave, 勇敢], edge: {save: 1}, against: [frightened]}
  brute:
    name: [Brute, 蛮力]
    note:
      - "Its melee weapons roll an extra die, which is already in its attacks."
      - 近战武器多掷一个伤害骰（已计入攻击）。
  damage_transfer:
    name: [Damage Transfer, 伤害转移]
    by_hand: [Damage to it is split evenly with whoever it is wrapped around., 所受伤害与被它裹住者各担一半。]
  dark_devotion: {name: [Dark Devotion, 黑暗奉献], edge: {save: 1}, against: [charmed, frightened]}
  devils_sight:
    name: [Devil's Sight, 魔鬼视界]
    note: [Its darkvision works in magical darkness., 黑暗视觉可看穿魔法黑暗。]
  divine_awareness: {name: [Divine Awareness, 神圣觉察], note: [Knows a lie when it hears one., 听到谎言即能察觉。]}
  earth_glide:
    name: [Earth Glide, 土遁]
    note: ["Swims through natural earth and stone, leaving no tunnel.", 可在天然土石中穿行而不留通道。]
  echolocation: {name: [Echolocation, 回声定位], by_hand: [It has no blindsight while deafened., 耳聋时失去盲视。]}
  elemental_demise:
    name: [Elemental Demise, 元素消亡]
    note: [Its death leaves only its gear., 死后躯体消散，只留下装备。]
  false_appearance:
    name: [False Appearance, 虚假外表]
    note: ["Keeping still, it passes for an ordinary thing.", 静止不动时与寻常物件无异。]
  fey_ancestry: {name: [Fey Ancestry, 精类血统], edge: {save: 1}, against: [charmed], stops: [sleep]}
  flyby: {name: [Flyby, 飞掠], cannot: [provoke]}
  heated_weapons:
    name: [Heated Weapons, 炽热武器]
    note: ["Its metal weapons burn, which is already in its attacks.", 金属武器附带火焰伤害（已计入攻击）。]
  ice_walk:
    name: [Ice Walk, 冰上行走]
    note: [Ice and snow neither slow it nor call for checks., 在冰雪上移动不减速，也无需检定。]
  immutable_form:
    name: [Immutable Form, 不变形态]
    stops: [polymorph, true_polymorph, enlarge_reduce, flesh_to_stone, gaseous_form]
  incorporeal_movement:
    name: [Incorporeal Movement, 虚体移动]
    by_hand:
      - Passes through creatures and things at half speed; ending its turn inside a thing deals it 1d10 force.
      - 可以半速穿过生物与物件；在物件内结束回合则受 1d10 力场伤害。
  inscrutable:
    name: [Inscrutable, 高深莫测]
    note:
      - Its mind cannot be read or divined against its will; Insight on it has disadvantage.
      - 不愿意就无法被读心或预言；对它的洞悉具有劣势。
  keen_hearing: {name: [Keen Hearing, 敏锐听觉], edge: {perception: 1}, note: [Only by hearing., 仅限依靠听觉时。]}
  keen_hearing_and_sight:
    name: [Keen Hearing and Sight, 敏锐听觉与视觉]
    edge: {perception: 1}
    note: [Only by hearing or sight., 仅限依靠听觉或视觉时。]
  keen_hearing_and_smell:
    name: [Keen Hearing and Smell, 敏锐听觉与嗅觉]
    edge: {perception: 1}
    note: [Only by hearing or smell., 仅限依靠听觉或嗅觉时。]
  keen_sight: {name: [Keen Sight, 敏锐视觉], edge: {perception: 1}, note: [Only by sight., 仅限依靠视觉时。]}
  keen_sight_and_smell:
    name: [Keen Sight and Smell, 敏锐视觉与嗅觉]
    edge: {perception: 1}
    note: [Only by sight or smell., 仅限依靠视觉或嗅觉时。]
  keen_smell: {name: [Keen Smell, 敏锐嗅觉], edge: {perception: 1}, note: [Only by smell., 仅限依靠嗅觉时。]}
  legendary_resistance: {name: [Legendary Resistance, 传奇抗性], uses: {times: 3, per: long}, passes_saves: true}
  lightning_absorption: {name: [Lightning Absorption, 闪电吸收], absorbs: [lightning]}
  limited_telepathy:
    name: [Limited Telepathy, 有限心灵感应]
    note:
      - Sends simple ideas and images to a nearby mind that knows a language.
      - 可向附近懂语言的生物传递简单的念头与图像。
  magic_resistance: {name: [Magic Resistance, 魔法抗性], edge: {save: 1}, only_if: magic}
  magic_weapons:
    name: [Magic Weapons, 魔法武器]
    note: ["Its attacks count as magical, and are marked so.", 攻击视为魔法攻击（已标注）。]
  misty_escape:
    name: [Misty Escape, 化雾逃脱]
    by_hand:
      - "At 0 HP it turns to mist, unless in sunlight or running water, and has 2 hours to reach its grave; an hour there gives it 1 HP."
      - 生命值降至 0 时化为雾（阳光或流水中除外），须在 2 小时内回到安息处，在那里一小时后恢复 1 生命值。
  pack_tactics: {name: [Pack Tactics, 集群战术], edge: {attack: 1}, only_if: ally_engaged}
  rampage: {name: [Rampage, 横行], triggers: {fells: {effects: [{then: bite}]}}}
  reckless:
    name: [Reckless, 鲁莽]
    grants:
      name: [Attack recklessly, 鲁莽攻击]
      cost: free
      reach: self
      side: ally
      effects: [{gives: [heedless], lasting: {until: own_start}}]
  siege_monster:
    name: [Siege Monster, 攻城怪物]
    note: [Double damage to buildings and objects., 对建筑与物件伤害加倍。]
  spider_climb:
    name: [Spider Climb, 蛛行]
    note: [Walks on walls and ceilings with no check., 无需检定即可在墙壁和天花板上行走。]
  stone_camouflage:
    name: [Stone Camouflage, 岩石伪装]
    note: [Advantage on Stealth among rocks., 在岩石地形隐匿具有优势。]
  sunlight_sensitivity: {name: [Sunlight Sensitivity, 日照敏感], edge: {attack: -1, perception: -1}, only_if: sunlight}
  sure_footed: {name: [Sure-Footed, 脚步稳健], edge: {str_save: 1, dex_save: 1}, against: [prone]}
  swarm:
    name: [Swarm, 集群]
    cannot: [heal, temp_hp]
    note: [Can share a creature's space and pass tiny gaps., 可与其他生物同处一格、穿过极小的缝隙。]
  telepathic_bond:
    name: [Telepathic Bond, 心灵联结]
    note: [It and the one bound to it share thoughts at any distance., 与联结对象可在任何距离心灵沟通。]
  undead_fortitude:
    name: [Undead Fortitude, 不死坚韧]
    endures: {save: con_save, dc: 5 + damage, unless: [radiant], unless_critical: true}
  underwater_camouflage:
    name: [Underwater Camouflage, 水下伪装]
    note: [Advantage on Stealth under water., 在水下隐匿具有优势。]
  vampire_weaknesses:
    name: [Vampire Weaknesses, 吸血鬼弱点]
    edge: {attack: -1, check: -1}
    only_if: sunlight
    triggers: {own_start: {reach: self, effects: [{damage: {radiant: 20}}]}}
    note: [It needs an invitation to enter a home., 未经邀请不能进入住宅。]
    by_hand:
      - Ending a turn in running water deals it 20 acid. A stake through the heart at rest destroys a spawn and paralyzes a vampire.
      - 在流水中结束回合受 20 强酸伤害；安息时被木桩穿心，衍体毁灭，吸血鬼麻痹。
  wakeful: {name: [Wakeful, 警醒], note: [One head is always awake., 总有一个头醒着。]}
  water_breathing: {name: [Water Breathing, 水下呼吸], note: [Cannot breathe air., 只能在水下呼吸。]}
  web_sense:
    name: [Web Sense, 蛛网感知]
    note: [Knows just where anyone touching its web is., 能感知同一张蛛网上所有生物的位置。]
  web_walker: {name: [Web Walker, 蛛网行者], stops: [web], note: [Webs do not slow it., 移动不受蛛网限制。]}
  grappler: {name: [Grappler, 擒抱者], edge: {attack: 1}, versus: {with_condition: grappled}}
conditions:
  diseased: {name: [Diseased, 染病], note: [What it does is told by whatever gave it., 具体效果见致病来源。]}
  hell_venom:
    name: [Hellish venom, 炼狱剧毒]
    cannot: [heal]
    triggers: {own_start: {reach: self, effects: [{to: self, damage: {poison: 6d6}}]}}
  intoxicated: {name: [Intoxicated, 迷醉], edge: {check: -1, wis_save: -1}}
  lycanthropy:
    name: [Lycanthropy, 兽化诅咒]
    note:
      - "Nothing in this fight. At the full moon they turn into the beast that bit them, until the curse is removed."
      - 对本场战斗没有影响；解咒前，每逢满月会变成咬伤自己的那种兽化人。
  mummy_rot:
    name: [Mummy rot, 木乃伊腐症]
    cannot: [heal]
    note: [It lasts until the curse is removed., 持续到诅咒被解除。]
  on_fire_d10:
    name: [On fire (1d10), 着火（1d10）]
    triggers: {own_start: {reach: self, effects: [{to: self, damage: {fire: 1d10}}]}}
    grants: {name: [Put out the flames, 扑灭火焰], reach: self, side: ally, effects: [{to: self, removes: [on_fire_d10]}]}
  on_fire_d6:
    name: [On fire (1d6), 着火（1d6）]
    triggers: {own_end: {reach: self, effects: [{to: self, damage: {fire: 1d6}}]}}
    grants: {name: [Put out the flames, 扑灭火焰], reach: self, side: ally, effects: [{to: self, removes: [on_fire_d6]}]}
  pinioned: {name: [Pinioned, 肢体受制], edge: {str: -1, athletics: -1, str_save: -1}}
  rallied: {name: [Rallied, 受鼓舞], adds: {attack: 1d4, save: 1d4}}
  sapped: {name: [Sapped, 乏力], edge: {attack: -1, str: -1, athletics: -1, str_save: -1}, weapons: strong}
  shimmering: {name: [Shimmering, 微光护体], adds: {ac: 2}}
  sluggish: {name: [Sluggish, 迟滞], cannot: [react, attack_again, do_both], speed: half}
  spore_ridden:
    name: [Spore-ridden, 孢子寄生]
    triggers: {own_start: {reach: self, effects: [{to: self, damage: {poison: 1d10}}]}}
  swallowed:
    name: [Swallowed, 被吞咽]
    includes: [blinded, restrained]
    cannot: [be_reached]
    is_hold: true
    leaves: [prone]
  unhealing: {name: [Cannot be healed, 无法治疗], cannot: [heal]}
  digested_2d4:
    name: [Being digested (2d4), 遭消化（2d4）]
    triggers: {giver_start: {reach: self, effects: [{damage: {acid: 2d4}}]}}
  digested_3d6:
    name: [Being digested (3d6), 遭消化（3d6）]
    triggers: {giver_start: {reach: self, effects: [{damage: {acid: 3d6}}]}}
  digested_6d6:
    name: [Being digested (6d6), 遭消化（6d6）]
    triggers: {giver_start: {reach: self, effects: [{damage: {acid: 6d6}}]}}
  digested_12d6:
    name: [Being digested (12d6), 遭消化（12d6）]
    triggers: {giver_start: {reach: self, effects: [{damage: {acid: 12d6}}]}}
  digested_16d6:
    name: [Being digested (16d6), 遭消化（16d6）]
    triggers: {giver_start: {reach: self, effects: [{damage: {acid: 16d6}}]}}
  smothered:
    name: [Smothered, 被裹闷]
    triggers: {own_start: {reach: self, effects: [{damage: {bludgeoning: 2d6+3}}]}}
  chained: {name: [Chained, 锁链缠身], triggers: {own_start: {reach: self, effects: [{damage: {piercing: 2d6}}]}}}
  whelmed:
    name: [Whelmed, 被水淹没]
    triggers: {giver_start: {reach: self, effects: [{damage: {bludgeoning: 2d8+4}}]}}
  buried_in_rot:
    name: [Buried in rot, 陷入腐殖]
    triggers: {giver_start: {reach: self, effects: [{save: {stat: con_save, dc: 14}, damage: {bludgeoning: 2d8+4}}]}}
  bleeding_1d10:
    name: [Infernal wound (1d10), 炼狱创伤（1d10）]
    triggers: {own_start: {reach: self, effects: [{damage: {blood_loss: 1d10}}]}}
  bleeding_3d6:
    name: [Infernal wound (3d6), 炼狱创伤（3d6）]
    triggers: {own_start: {reach: self, effects: [{damage: {blood_loss: 3d6}}]}}
  parrying_2: {name: [Parrying (+2), 格挡（+2）], adds: {ac: 2}}
  parrying_3: {name: [Parrying (+3), 格挡（+3）], adds: {ac: 3}}
  parrying_4: {name: [Parrying (+4), 格挡（+4）], adds: {ac: 4}}
  parrying_5: {name: [Parrying (+5), 格挡（+5）], adds: {ac: 5}}
  heedless: {name: [Heedless, 不顾防守], edge: {attack: 1, attacked: 1}, weapons: melee}
  eminent: {name: [Eminent, 神威加身], adds: {damage: "{slot + 2}d6"}, deals: radiant, weapons: melee}
  towering:
    name: [Towering, 身形巨大]
    includes: [towering_throw]
    grows: 1
    edge: {str: 1, athletics: 1, str_save: 1}
    adds: {damage: 1d8}
    actions: [war_pick]
  towering_throw: {name: [Long of arm, 臂长力沉], adds: {damage: 1d6}, actions: [javelin]}
  nauseated: {name: [Nauseated, 恶心], includes: [poisoned], cannot: [react, do_both]}
  on_fire_d4:
    name: [On fire (1d4), 着火（1d4）]
    triggers: {own_start: {reach: self, effects: [{damage: {fire: 1d4}}]}}
    grants:
      name: [Put out the flames, 扑灭火焰]
      reach: self
      side: ally
      effects: [{check: {stat: dex, dc: 10}, removes: [on_fire_d4]}]
