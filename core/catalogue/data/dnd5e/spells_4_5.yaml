spells:
  arcane_eye:
    name: [Arcane Eye, 秘法眼]
    level: 4
    school: divination
    classes: [wizard]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: near
    side: ally
    by_hand:
      - The caster sees through an invisible flying eye with darkvision. An action moves it 30 feet, through gaps of an inch.
      - 透过一只有黑暗视觉的隐形飞眼视物；用动作移动 30 尺，可穿过 1 寸缝隙。
  banishment:
    name: [Banishment, 放逐术]
    level: 4
    school: abjuration
    classes: [cleric, paladin, sorcerer, warlock, wizard]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    effects: [{save: {stat: cha_save}, gives: [banished], lasting: {rounds: 10}}]
    scaling: {targets: 1}
    by_hand:
      - "One from another plane goes home, and stays there if it lasts the minute."
      - 异界生物被送回原位面；若法术持续满一分钟，则不再返回。
  black_tentacles:
    name: [Black Tentacles, 黑触手, 艾伐黑触手]
    level: 4
    school: conjuration
    classes: [wizard]
    range: [90 feet, 90 尺]
    area: [20-foot square, 20 尺见方]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 6
    effects:
      - save: {stat: dex_save}
        damage: {bludgeoning: 3d6}
        gives: [restrained]
        lasting: {rounds: 10, escape: caster}
    by_hand:
      - The first roll covers their next turn; roll again for whoever enters, or starts a later turn there. Those already held take the damage with no save. Difficult terrain.
      - 首次掷骰即算作其下回合的结算；此后进入或在其中开始回合者再掷。已被缠住者不作豁免直接受伤；困难地形。
  blight:
    name: [Blight, 枯萎术]
    level: 4
    school: necromancy
    classes: [druid, sorcerer, warlock, wizard]
    range: [30 feet, 30 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: near
    effects:
      - only: {except_kinds: [undead, construct]}
        save: {stat: con_save, halves: true}
        damage: {necrotic: 8d8}
    scaling: {adds: {damage: {necrotic: 1d8}}}
    by_hand:
      - A plant creature saves with disadvantage, against the maximum damage. An ordinary plant just dies.
      - 植物生物豁免具有劣势且伤害取最大值；普通植物直接枯死。
  compulsion:
    name: [Compulsion, 强迫术]
    level: 4
    school: enchantment
    classes: [bard]
    range: [30 feet, 30 尺]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: near
    targets: area
    effects: [{only: {open_to: charmed}, save: {stat: wis_save}, gives: [compelled], lasting: {rounds: 10}}]
    by_hand:
      - "A bonus action names a direction for them to spend their move in, short of plain danger; then they save again. The uncharmable are immune."
      - 以附赠动作指定方向，目标须全力朝该方向移动（不会踏入明显险地），之后可再豁免；免疫魅惑者不受影响。
  confusion:
    name: [Confusion, 困惑术]
    level: 4
    school: enchantment
    classes: [bard, druid, sorcerer, wizard]
    range: [90 feet, 90 尺]
    area: [10-foot radius, 半径 10 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 4
    effects:
      - {save: {stat: wis_save}, gives: [confused_by_spell], lasting: {rounds: 10, save_again: end}}
    by_hand:
      - "A d10 each turn. 1: wanders. 2-6: does nothing. 7-8: strikes someone in reach at random. 9-10: acts freely. Each higher slot adds 5 feet of radius."
      - 每回合掷 d10：1 乱走；2-6 发呆；7-8 随机攻击触及内的生物；9-10 正常行动。每升一环半径加 5 尺。
  conjure_minor_elementals:
    name: [Conjure Minor Elementals, 召唤次级元素生物]
    level: 4
    school: conjuration
    classes: [druid, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [90 feet, 90 尺]
    components: VS
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - "Summons obedient elementals: one of challenge 2, two of 1, four of 1/2 or eight of 1/4. Twice as many from slot 6, thrice from 8."
      - 召来听命的元素生物：挑战等级 2 一个、1 两个、1/2 四个或 1/4 八个；6、8 环时数量为二、三倍。
  conjure_woodland_beings:
    name: [Conjure Woodland Beings, 召唤林地之精]
    level: 4
    school: conjuration
    classes: [druid, ranger]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - "Summons obedient fey: one of challenge 2, two of 1, four of 1/2 or eight of 1/4. Twice as many from slot 6, thrice from 8."
      - 召来听命的精类：挑战等级 2 一个、1 两个、1/2 四个或 1/4 八个；6、8 环时数量为二、三倍。
  control_water:
    name: [Control Water, 操控水体]
    level: 4
    school: transmutation
    classes: [cleric, druid, wizard]
    range: [300 feet, 300 尺]
    area: [100-foot cube, 100 尺立方]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    targets: area
    effects: [{save: {stat: str_save, halves: true}, damage: {bludgeoning: 2d8}}]
    by_hand:
      - The roll is for a whirlpool, each turn, and it holds those who fail. An action may instead flood 20 feet, part the water or turn its flow.
      - 此掷骰用于漩涡，每回合一次，失败者被卷住；也可用动作改为涨水 20 尺、分水或改变流向。
  death_ward:
    name: [Death Ward, 防死结界]
    level: 4
    school: abjuration
    classes: [cleric, paladin]
    range: [Touch, 触及]
    components: VS
    duration: [8 hours, 8 小时]
    side: ally
    effects: [{gives: [death_warded], lasting: {rounds: 4800}}]
    by_hand: [It may instead stop an instant death., 也可改为抵消一次即死效果。]
  dimension_door:
    name: [Dimension Door, 任意门]
    level: 4
    school: conjuration
    classes: [bard, sorcerer, warlock, wizard]
    range: [500 feet, 500 尺]
    components: V
    duration: [Instantaneous, 立即]
    reach: far
    side: ally
    ways: {mishap: {name: [mishap, 意外], effects: [{damage: {force: 4d6}}]}}
    by_hand:
      - "Teleports the caster and one willing neighbour to any spot in range. If it is occupied, they stay put and take 4d6 force."
      - 施法者与身旁一名自愿者传送到射程内任一处；该处被占据则留在原地并受 4d6 力场伤害。
  divination:
    name: [Divination, 预言术]
    level: 4
    school: divination
    classes: [cleric]
    range: [Self, 自身]
    components: VSM
    duration: [Instantaneous, 立即]
    ritual: true
    reach: self
    side: ally
    by_hand:
      - Spends 25 gp for a true, perhaps cryptic, answer about the coming week. Each repeat before a long rest adds a 25% risk of a random one.
      - 消耗 25 gp，就七天内之事得到真实但或许隐晦的答复；长休前每多施一次，随机作答的几率加 25%。
  dominate_beast:
    name: [Dominate Beast, 支配野兽]
    level: 4
    school: enchantment
    classes: [druid, sorcerer]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    effects:
      - only: {kinds: [beast]}
        save: {stat: wis_save, edge: 1}
        gives: [charmed]
        lasting: {rounds: 10, save_again: hurt}
    by_hand:
      - "They obey silent orders, and an action steers them exactly. In a fight they first save with advantage. Slot 5: 10 minutes; 6: an hour; 7: 8 hours."
      - 目标服从心灵命令，用动作可精确操控；交战中首次豁免具有优势。5 环 10 分钟，6 环一小时，7 环 8 小时。
  fabricate:
    name: [Fabricate, 鬼斧神工]
    level: 4
    school: transmutation
    classes: [wizard]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [120 feet, 120 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    side: ally
    by_hand:
      - "Turns raw materials into a plain product: up to Large, or Medium if mineral. Fine work needs the tool proficiency."
      - 把原料变为普通成品，至多大型（矿物则中型）；精细制品需相应工具熟练。
  faithful_hound:
    name: [Faithful Hound, 忠犬术, 魔邓肯忠犬]
    level: 4
    school: conjuration
    classes: [wizard]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [8 hours, 8 小时]
    reach: near
    side: ally
    effects: [{to: self, gives: [hound_guarded], lasting: {rounds: 4800}}]
    by_hand:
      - The invisible hound stays put, and bites only foes beside it. It barks at strangers within 30 feet, even unseen ones.
      - 隐形猎犬留在原地，只咬身旁的敌人；陌生者进入 30 尺便吠叫，隐形者也不例外。
  fire_shield:
    name: [Fire Shield, 火焰护盾]
    level: 4
    school: evocation
    classes: [wizard]
    range: [Self, 自身]
    components: VSM
    duration: [10 minutes, 10 分钟]
    reach: self
    side: ally
    effects: [{gives: [flame_wreathed], lasting: {rounds: 100}}]
    ways: {chill: {name: [chill, 寒冰], effects: [{gives: [frost_wreathed], lasting: {rounds: 100}}]}}
    note: [It sheds light., 发出光亮。]
  freedom_of_movement:
    name: [Freedom of Movement, 行动自如]
    level: 4
    school: abjuration
    classes: [bard, cleric, druid, ranger]
    range: [Touch, 触及]
    components: VSM
    duration: [1 hour, 1 小时]
    side: ally
    effects: [{gives: [unfettered], lasting: {rounds: 600}}]
    by_hand:
      - Only magic's holds are barred; ordinary ones cost 5 feet to slip. Terrain, water and magic do not slow them.
      - 仅免疫魔法造成的束缚与麻痹，普通束缚花 5 尺移动即可挣脱；地形、水与魔法不能使其减速。
  giant_insect:
    name: [Giant Insect, 巨虫术]
    level: 4
    school: transmutation
    classes: [druid]
    range: [30 feet, 30 尺]
    components: VS
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: near
    side: ally
    by_hand:
      - Ten centipedes, five wasps, three spiders or one scorpion become obedient giant ones, acting on the caster's turn.
      - 十只蜈蚣、五只黄蜂、三只蜘蛛或一只蝎子变为听命的巨型种，在施法者回合行动。
  greater_invisibility:
    name: [Greater Invisibility, 高等隐形术]
    level: 4
    school: illusion
    classes: [bard, sorcerer, wizard]
    range: [Touch, 触及]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    side: ally
    effects: [{gives: [invisible], lasting: {rounds: 10}}]
  guardian_of_faith:
    name: [Guardian of Faith, 信仰守卫]
    level: 4
    school: conjuration
    classes: [cleric]
    range: [30 feet, 30 尺]
    area: [10-foot radius, 半径 10 尺]
    components: V
    duration: [8 hours, 8 小时]
    reach: near
    targets: area
    catches: 4
    effects: [{save: {stat: dex_save, halves: true}, damage: {radiant: 20}}]
    by_hand:
      - Only for foes as they move within 10 feet of the guardian, once a turn. It leaves after dealing 60 in all.
      - 仅在敌人移动到守卫 10 尺内时结算，每回合一次；累计造成 60 点伤害后消失。
  hallucinatory_terrain:
    name: [Hallucinatory Terrain, 幻景]
    level: 4
    school: illusion
    classes: [bard, druid, warlock, wizard]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [300 feet, 300 尺]
    area: [150-foot cube, 150 尺立方]
    components: VSM
    duration: [24 hours, 24 小时]
    reach: far
    side: ally
    by_hand:
      - Wild land looks, sounds and smells like other land. Touch, or Investigation against the spell DC, exposes it.
      - 使自然地形的外观、声音与气味变成另一种；触碰或调查检定（对抗法术 DC）可识破。
  ice_storm:
    name: [Ice Storm, 冰风暴]
    level: 4
    school: evocation
    classes: [druid, sorcerer, wizard]
    range: [300 feet, 300 尺]
    area: [cylinder of 20-foot radius, 半径 20 尺柱状]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    catches: 8
    effects: [{save: {stat: dex_save, halves: true}, damage: {bludgeoning: 2d8, cold: 4d6}}]
    scaling: {adds: {damage: {bludgeoning: 1d8}}}
    by_hand:
      - The area is difficult terrain until the caster's next turn ends.
      - 该区域成为困难地形，直到施法者下回合结束。
  locate_creature:
    name: [Locate Creature, 生物定位术]
    level: 4
    school: divination
    classes: [bard, cleric, druid, paladin, ranger, wizard]
    range: [Self, 自身]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: self
    side: ally
    by_hand:
      - Points to a known creature, or the nearest of a kind once met, within 1,000 feet. A changed shape or a river foils it.
      - 指出 1000 尺内熟悉的生物或见过的某类生物的方向；变形或河流可使其失效。
  phantasmal_killer:
    name: [Phantasmal Killer, 魅影杀手]
    level: 4
    school: illusion
    classes: [wizard]
    range: [120 feet, 120 尺]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    effects: [{save: {stat: wis_save}, gives: [haunted_by_phantasm], lasting: {rounds: 10}}]
    scaling: {adds: {damage: {psychic: 1d10}}}
    by_hand:
      - The first save that they pass against its damage ends it.
      - 目标一旦通过对抗其伤害的豁免，法术即结束。
  polymorph:
    name: [Polymorph, 变形术]
    level: 4
    school: transmutation
    classes: [bard, druid, sorcerer, wizard]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: far
    effects: [{save: {stat: wis_save}, gives: [transformed], lasting: {rounds: 600}}]
    by_hand:
      - They take all the figures of a beast of up to their challenge or level, and revert at its 0 HP with the excess damage. Shapechangers are immune.
      - 目标的数据全部换成挑战等级不高于其等级的野兽；该形态生命值归零时复原并承受溢出伤害。变形生物免疫。
  private_sanctum:
    name: [Private Sanctum, 私人密室, 魔邓肯私人密室]
    level: 4
    school: abjuration
    classes: [wizard]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [120 feet, 120 尺]
    area: [100-foot cube, 100 尺立方]
    components: VSM
    duration: [24 hours, 24 小时]
    reach: far
    side: ally
    by_hand:
      - Bars any of sound, sight, divination, teleporting and planar travel. Each higher slot adds 100 feet; a year of daily castings makes it last.
      - 可任选隔绝声音、视线、预言、传送与位面旅行；每升一环加 100 尺，连施一年则永久。
  resilient_sphere:
    name: [Resilient Sphere, 弹力法球, 欧提路克弹力法球]
    level: 4
    school: evocation
    classes: [wizard]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: near
    effects:
      - {only: {largest: large}, save: {stat: dex_save}, gives: [ensphered], lasting: {rounds: 10}}
    by_hand:
      - Nothing passes in or out. The ball can be rolled at half speed, and only Disintegrate breaks it.
      - 任何东西都不能进出；法球可半速滚动，只有解离术能摧毁。
  secret_chest:
    name: [Secret Chest, 秘藏箱, 李欧蒙秘藏箱]
    level: 4
    school: conjuration
    classes: [wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    by_hand:
      - Hides a 5,000 gp chest in the Ethereal; an action with its replica fetches or returns it. After 60 days, the risk of loss grows 5% daily.
      - 把 5000 gp 的箱子藏入以太位面，凭复制品用动作取回或送走；60 天后遗失几率每日加 5%。
  stone_shape:
    name: [Stone Shape, 塑石术]
    level: 4
    school: transmutation
    classes: [cleric, druid, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    by_hand:
      - Moulds up to 5 feet of stone into any rough shape, such as a doorway.
      - 把至多 5 尺的石头塑成任意粗略形状，如一道门洞。
  stoneskin:
    name: [Stoneskin, 石肤术]
    level: 4
    school: abjuration
    classes: [druid, ranger, sorcerer, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    side: ally
    effects: [{gives: [stone_skinned], lasting: {rounds: 600}}]
    note: [Spends 100 gp of diamond dust., 消耗 100 gp 钻石粉。]
  wall_of_fire:
    name: [Wall of Fire, 火墙术]
    level: 4
    school: evocation
    classes: [druid, sorcerer, wizard]
    range: [120 feet, 120 尺]
    area: [wall up to 60 feet long, 至多 60 尺长的墙]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    effects:
      - {save: {stat: dex_save, halves: true}, damage: {fire: 5d8}}
      - {gives: [by_the_fire], lasting: {rounds: 10, ends_on: [moves]}}
    scaling: {adds: {damage: {fire: 1d8}}}
    by_hand: [It blocks sight. Crossing it deals the damage with no save., 遮蔽视线；穿过火墙会受到伤害，不能豁免。]
  animate_objects:
    name: [Animate Objects, 活化物件]
    level: 5
    school: transmutation
    classes: [bard, sorcerer, wizard]
    range: [120 feet, 120 尺]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: self
    side: ally
    effects: [{gives: [animating], lasting: {rounds: 10}}]
    by_hand:
      - "Code plays ten Tiny objects (AC 18, 20 HP), which nobody attacks; a higher slot adds two. Larger ones count 1, 2, 4 or 8, with AC/HP/attack/damage: Small 16/25/+6/1d8+2, Medium 13/40/+5/2d6+1, Large 10/50/+6/2d10+2, Huge 10/80/+8/2d12+4."
      - 程序按十个微型物件（AC 18，20 HP）结算，它们不会被攻击；每升一环多两个。更大的物件依次算 1、2、4、8 个，AC/HP/命中/伤害：小型 16/25/+6/1d8+2，中型 13/40/+5/2d6+1，大型 10/50/+6/2d10+2，巨型 10/80/+8/2d12+4。
  antilife_shell:
    name: [Antilife Shell, 防活物护罩]
    level: 5
    school: abjuration
    classes: [druid]
    range: [Self, 自身]
    area: [10-foot radius, 半径 10 尺]
    components: VS
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: self
    side: ally
    by_hand:
      - The living cannot pass or reach in, though spells, missiles and long weapons can. Pushing it onto one ends it.
      - 活物不能穿过或伸手入内，但法术、远程与长柄武器可以；把护罩挤向活物则结束。
  arcane_hand:
    name: [Arcane Hand, 奥术之手, 毕格比之手]
    level: 5
    school: evocation
    classes: [wizard]
    range: [120 feet, 120 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    attack: melee
    effects:
      - {damage: {force: 4d8}}
      - {"on": always, to: self, gives: [steering_hand], lasting: {rounds: 10}}
    scaling: {adds: {damage: {force: 2d8}}}
    by_hand:
      - The hand (AC 20, the caster's HP, Str 26) may instead shove, give half cover, or grapple and then crush for 2d6 + mod (+2d6 a higher slot).
      - 巨手（AC 20，生命值同施法者，力量 26）也可改为推撞、提供半身掩护，或擒抱后碾压 2d6 + 调整值（每升一环加 2d6）。
  awaken:
    name: [Awaken, 启蒙术]
    level: 5
    school: transmutation
    classes: [bard, druid]
    cost: long
    casting_time: [8 hours, 8 小时]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    by_hand:
      - Spends 1,000 gp. A beast or plant gains Int 10, a language and movement, and is charmed for 30 days.
      - 消耗 1000 gp；野兽或植物获得智力 10、一门语言与行动能力，并被魅惑 30 天。
  cloudkill:
    name: [Cloudkill, 死云术]
    level: 5
    school: conjuration
    classes: [sorcerer, wizard]
    range: [120 feet, 120 尺]
    area: [20-foot radius, 半径 20 尺]
    components: VS
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 8
    effects: [{gives: [in_poison_fog], lasting: {rounds: 100, ends_on: [moves]}}]
    scaling: {adds: {damage: {poison: 1d8}}}
    by_hand:
      - "It blocks sight, and drifts 10 feet from the caster each round. Strong wind ends it."
      - 遮蔽视线，每轮飘离施法者 10 尺；强风可将其吹散。
  commune:
    name: [Commune, 通神术]
    level: 5
    school: divination
    classes: [cleric]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Self, 自身]
    components: VSM
    duration: [1 minute, 1 分钟]
    ritual: true
    reach: self
    side: ally
    by_hand:
      - A god answers three questions with yes or no. Each repeat before a long rest adds a 25% risk of silence.
      - 神祇以是或否回答三个问题；长休前每多施一次，得不到回应的几率加 25%。
  commune_with_nature:
    name: [Commune With Nature, 问道自然]
    level: 5
    school: divination
    classes: [druid, ranger]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Self, 自身]
    components: VS
    duration: [Instantaneous, 立即]
    ritual: true
    reach: self
    side: ally
    by_hand:
      - Gives three facts about the wild land within 3 miles, or 300 feet underground.
      - 得知 3 里内（地下 300 尺）自然环境的三项情况。
  cone_of_cold:
    name: [Cone of Cold, 寒冰锥]
    level: 5
    school: evocation
    classes: [sorcerer, wizard]
    range: [Self, 自身]
    area: [60-foot cone, 60 尺锥状]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    effects: [{save: {stat: con_save, halves: true}, damage: {cold: 8d8}}]
    scaling: {adds: {damage: {cold: 1d8}}}
    note: [Those it kills are left frozen solid., 被杀死者冻成冰雕。]
  conjure_elemental:
    name: [Conjure Elemental, 召唤元素生物]
    level: 5
    school: conjuration
    classes: [druid, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [90 feet, 90 尺]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - Summons an obedient elemental of challenge up to the slot's level. If concentration breaks, it turns hostile.
      - 召来挑战等级不高于所用环阶的元素生物听命；专注中断则它转为敌对。
  contact_other_plane:
    name: [Contact Other Plane, 异界探知]
    level: 5
    school: divination
    classes: [warlock, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Self, 自身]
    components: V
    duration: [1 minute, 1 分钟]
    ritual: true
    reach: self
    side: ally
    effects: [{save: {stat: int_save, dc: 15}, damage: {psychic: 6d6}}]
    by_hand:
      - Passing earns five one-word answers. Failing leaves the caster witless until a long rest.
      - 豁免成功可问五个问题，各得一词作答；失败则神志错乱直到长休。
  contagion:
    name: [Contagion, 疫病术]
    level: 5
    school: necromancy
    classes: [cleric, druid]
    range: [Touch, 触及]
    components: VS
    duration: [7 days, 7 天]
    attack: melee
    effects: [{gives: [infected], lasting: {rounds: 100800}}]
    by_hand:
      - "Pick a disease: each gives disadvantage with one ability, and a symptom such as blindness or stupor. A Con save ends each of their turns: three passes cure it, three failures make it stay."
      - 选一种疾病：各使一项属性劣势，并附带目盲、昏沉等症状。目标每回合结束时作体质豁免：三次成功即痊愈，三次失败则持续到底。
  creation:
    name: [Creation, 造物术]
    level: 5
    school: illusion
    classes: [sorcerer, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [30 feet, 30 尺]
    area: [5-foot cube, 5 尺立方]
    components: VSM
    duration: [Special, 特殊]
    reach: near
    side: ally
    by_hand:
      - Makes an object that lasts a day if plant, 12 hours if stone, an hour if precious metal, 10 minutes if gem, a minute if adamantine. Each higher slot adds 5 feet.
      - 造出一件物品：植物质存在一天，石质 12 小时，贵金属一小时，宝石 10 分钟，精金一分钟；每升一环加 5 尺。
  dispel_evil_and_good:
    name: [Dispel Evil and Good, 反制善恶, 驱逐善恶]
    level: 5
    school: abjuration
    classes: [cleric, paladin]
    range: [Self, 自身]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: self
    side: ally
    effects: [{gives: [warded_from_outsiders], lasting: {rounds: 10}}]
    by_hand:
      - Celestials, elementals, fey, fiends and undead attack the caster with disadvantage. An action spends it to free someone from their sway, or send one home (melee spell attack, then Cha save).
      - 天界生物、元素、精类、邪魔与不死生物攻击施法者时劣势；可用动作耗掉法术，解除其对某人的控制，或将其遣返（近战法术攻击，再作魅力豁免）。
  dominate_person:
    name: [Dominate Person, 支配人类]
    level: 5
    school: enchantment
    classes: [bard, sorcerer, wizard]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    effects:
      - only: {kinds: [humanoid]}
        save: {stat: wis_save, edge: 1}
        gives: [charmed]
        lasting: {rounds: 10, save_again: hurt}
    by_hand:
      - "They obey silent orders, and an action steers them exactly. In a fight they first save with advantage. Slot 6: 10 minutes; 7: an hour; 8: 8 hours."
      - 目标服从心灵命令，用动作可精确操控；交战中首次豁免具有优势。6 环 10 分钟，7 环一小时，8 环 8 小时。
  dream:
    name: [Dream, 托梦术]
    level: 5
    school: illusion
    classes: [bard, warlock, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Special, 特殊]
    components: VSM
    duration: [8 hours, 8 小时]
    reach: far
    effects: [{save: {stat: wis_save}, damage: {psychic: 3d6}}]
    by_hand:
      - A messenger shapes and speaks in a known sleeper's dream. Roll only for a nightmare, which also spoils their rest.
      - 信使进入相识者的梦中交谈并塑造梦境；仅噩梦才掷骰，且使其休息无效。
  flame_strike:
    name: [Flame Strike, 焰击术]
    level: 5
    school: evocation
    classes: [cleric]
    range: [60 feet, 60 尺]
    area: [cylinder of 10-foot radius, 半径 10 尺柱状]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    catches: 4
    effects: [{save: {stat: dex_save, halves: true}, damage: {fire: 4d6, radiant: 4d6}}]
    scaling: {adds: {damage: {fire: 1d6}}}
    by_hand: [A higher slot's extra dice may be radiant instead., 升环所加的伤害可改为光耀。]
  geas:
    name: [Geas, 指使术]
    level: 5
    school: enchantment
    classes: [bard, cleric, druid, paladin, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [60 feet, 60 尺]
    components: V
    duration: [30 days, 30 天]
    reach: far
    effects:
      - {save: {stat: wis_save}, gives: [charmed], lasting: {rounds: 432000}}
      - {to: self, gives: [holding_geas], lasting: {rounds: 432000}}
    by_hand:
      - "They are bound to an order, and defying it deals 5d10 psychic, once a day. Slot 7: a year; 9: for good."
      - 目标须遵从一道命令，违抗则受 5d10 心灵伤害，每天至多一次；7 环一年，9 环永久。
  greater_restoration:
    name: [Greater Restoration, 高等复原术]
    level: 5
    school: abjuration
    classes: [bard, cleric, druid]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    effects: [{removes: [charmed, petrified, accursed]}]
    by_hand:
      - "Spends 100 gp to end just one: these, any curse, a level of exhaustion, or a drained ability or HP maximum."
      - 消耗 100 gp，只解除一项：上述状态、任一诅咒、一级力竭、或属性值与生命值上限的削减。
  hallow:
    name: [Hallow, 圣居]
    level: 5
    school: evocation
    classes: [cleric]
    cost: long
    casting_time: [24 hours, 24 小时]
    range: [Touch, 触及]
    area: [60-foot radius, 半径 60 尺]
    components: VSM
    duration: [Until dispelled, 直到被解除]
    side: ally
    by_hand:
      - Spends 1,000 gp to bar celestials, elementals, fey, fiends and undead, and add one boon or bane, such as courage, silence or a resistance (Cha save).
      - 消耗 1000 gp，禁止天界生物、元素、精类、邪魔与不死生物进入，并附加一种效果，如勇气、沉默或抗性（魅力豁免）。
  hold_monster:
    name: [Hold Monster, 怪物定身术]
    level: 5
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    range: [90 feet, 90 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    effects:
      - only: {except_kinds: [undead]}
        save: {stat: wis_save}
        gives: [paralyzed]
        lasting: {rounds: 10, save_again: end}
    scaling: {targets: 1}
  insect_plague:
    name: [Insect Plague, 疫病虫群]
    level: 5
    school: conjuration
    classes: [cleric, druid, sorcerer]
    range: [300 feet, 300 尺]
    area: [20-foot radius, 半径 20 尺]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 8
    effects:
      - {save: {stat: con_save, halves: true}, damage: {piercing: 4d10}}
      - {gives: [among_locusts], lasting: {rounds: 100, ends_on: [moves]}}
    scaling: {adds: {damage: {piercing: 1d10}}}
    note: [It dims sight., 视线略受遮蔽。]
  legend_lore:
    name: [Legend Lore, 通晓传奇]
    level: 5
    school: divination
    classes: [bard, cleric, wizard]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [Self, 自身]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: self
    side: ally
    by_hand:
      - Spends 250 gp for true but riddling lore of a legendary person, place or thing.
      - 消耗 250 gp，得知传奇人物、地点或物品的事迹，真实但可能隐晦。
  mass_cure_wounds:
    name: [Mass Cure Wounds, 群体疗伤术]
    level: 5
    school: evocation
    classes: [bard, cleric, druid]
    range: [60 feet, 60 尺]
    area: [30-foot radius, 半径 30 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    targets: 6
    side: ally
    effects: [{only: {except_kinds: [undead, construct]}, heal: 3d8 + mod}]
    scaling: {adds: {heal: 1d8}}
  mislead:
    name: [Mislead, 假象术]
    level: 5
    school: illusion
    classes: [bard, wizard]
    range: [Self, 自身]
    components: S
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: self
    side: ally
    effects: [{gives: [invisible], lasting: {rounds: 600, ends_on: [attacks, casts]}}]
    by_hand:
      - A double stays in view. An action moves it and makes it speak, and the caster can borrow its senses.
      - 原地留下一个替身；可用动作令其移动说话，也可借用其感官。
  modify_memory:
    name: [Modify Memory, 篡改记忆]
    level: 5
    school: enchantment
    classes: [bard, wizard]
    range: [30 feet, 30 尺]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: near
    effects:
      - {save: {stat: wis_save, edge: 1}, gives: [charmed], lasting: {rounds: 10, ends_on: [hurt]}}
      - {only: {with_condition: charmed, failed_by: 1}, gives: [incapacitated], lasting: {rounds: 10, ends_on: [hurt]}}
    by_hand:
      - "They save with advantage in a fight. The caster rewrites 10 minutes of their past day (slot 6: week; 7: month; 8: year; 9: life). Another spell on them ends it."
      - 交战中豁免具有优势；可改写其一天内 10 分钟的记忆（6 环一周，7 环一月，8 环一年，9 环一生）；成为其他法术的目标则中断。
  passwall:
    name: [Passwall, 穿墙术]
    level: 5
    school: transmutation
    classes: [wizard]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [1 hour, 1 小时]
    reach: near
    side: ally
    by_hand:
      - Opens a passage 5 by 8 feet and 20 deep in wood, plaster or stone. It puts people out safely as it shuts.
      - 在木、灰泥或石面上开出宽 5 尺、高 8 尺、深 20 尺的通道；关闭时把人安全送出。
  planar_binding:
    name: [Planar Binding, 异界誓缚]
    level: 5
    school: abjuration
    classes: [bard, cleric, druid, wizard]
    cost: long
    casting_time: [1 hour, 1 小时]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [24 hours, 24 小时]
    reach: far
    effects:
      - only: {kinds: [celestial, elemental, fey, fiend]}
        save: {stat: cha_save}
        gives: [compelled]
        lasting: {rounds: 14400}
    by_hand:
      - "Spends 1,000 gp. They serve, to the letter if hostile. Slot 6: 10 days; 7: 30; 8: 180; 9: a year and a day."
      - 消耗 1000 gp；目标须效劳，心怀敌意则会钻字眼。6 环 10 天，7 环 30 天，8 环 180 天，9 环一年零一天。
  raise_dead:
    name: [Raise Dead, 死者复活]
    level: 5
    school: necromancy
    classes: [bard, cleric, paladin]
    cost: long
    casting_time: [1 hour, 1 小时]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    effects: [{only: {except_kinds: [undead]}, life: revives}]
    by_hand:
      - "Spends 500 gp, within 10 days, on a whole body and willing soul. Their d20 rolls are at -4, easing by 1 each long rest."
      - 消耗 500 gp，须死后十天内、躯体完整且灵魂愿意；其 d20 掷骰 -4，每次长休减轻 1。
  reincarnate:
    name: [Reincarnate, 转生术]
    level: 5
    school: transmutation
    classes: [druid]
    cost: long
    casting_time: [1 hour, 1 小时]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    effects: [{only: {kinds: [humanoid]}, life: restores}]
    by_hand:
      - "Spends 1,000 gp, within 10 days. The willing soul gets a whole new adult body, of a random race."
      - 消耗 1000 gp，须死后十天内；自愿的灵魂得到一具随机种族的全新成年躯体。
  scrying:
    name: [Scrying, 探知]
    level: 5
    school: divination
    classes: [bard, cleric, druid, warlock, wizard]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [Self, 自身]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: self
    side: ally
    by_hand:
      - "Watches a known place, or someone on this plane who fails a Wis save: +5 if only heard of, -5 if well known, and -2 to -10 for a likeness, belonging or hair."
      - 窥视见过的地点，或同位面感知豁免失败的生物：仅耳闻 +5，熟识 -5，持有画像、随身物或毛发再 -2 至 -10。
  seeming:
    name: [Seeming, 伪装术]
    level: 5
    school: illusion
    classes: [bard, sorcerer, wizard]
    range: [30 feet, 30 尺]
    components: VS
    duration: [8 hours, 8 小时]
    reach: near
    targets: area
    side: ally
    by_hand:
      - Disguises any number; the unwilling get a Cha save. Touch, or Investigation against the spell DC, exposes it.
      - 为任意数量的生物易容，不自愿者可作魅力豁免；触碰或调查检定（对抗法术 DC）可识破。
  telekinesis:
    name: [Telekinesis, 心灵遥控]
    level: 5
    school: transmutation
    classes: [sorcerer, wizard]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    by_hand:
      - Each action moves 1,000 pounds 30 feet. A creature up to Huge contests Strength against the casting ability, or is moved and restrained for a round.
      - 每个动作可把 1000 磅之物移动 30 尺；巨型及以下生物以力量对抗施法属性，失败则被移动并束缚一轮。
  telepathic_bond:
    name: [Telepathic Bond, 心灵联结, 拉瑞心灵联结]
    level: 5
    school: divination
    classes: [wizard]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [1 hour, 1 小时]
    ritual: true
    reach: near
    targets: 8
    side: ally
    by_hand:
      - They share thoughts at any distance on one plane, whatever their languages.
      - 目标在同一位面内可不限距离、不限语言地心灵交流。
  teleportation_circle:
    name: [Teleportation Circle, 传送法阵]
    level: 5
    school: conjuration
    classes: [bard, sorcerer, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [10 feet, 10 尺]
    components: VM
    duration: [1 round, 1 轮]
    side: ally
    by_hand:
      - Spends 50 gp to open a portal to a known permanent circle on this plane. A year of daily castings makes a new one.
      - 消耗 50 gp，开启通往同位面已知永久法阵的门户；连施一年可建成新法阵。
  tree_stride:
    name: [Tree Stride, 树跃术]
    level: 5
    school: conjuration
    classes: [druid, ranger]
    range: [Self, 自身]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: self
    side: ally
    by_hand:
      - Once a turn, the caster steps into a tree and out of another of its kind within 500 feet.
      - 每回合一次，走进一棵树，再从 500 尺内的同种树中走出。
  wall_of_force:
    name: [Wall of Force, 力场墙]
    level: 5
    school: evocation
    classes: [wizard]
    range: [120 feet, 120 尺]
    area: [wall up to 100 feet long, 至多 100 尺长的墙]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    by_hand:
      - An invisible wall, or a dome of 10-foot radius, that nothing passes. Only Disintegrate breaks it.
      - 隐形的墙或半径 10 尺的穹顶，任何实体都无法穿过；只有解离术能摧毁。
  wall_of_stone:
    name: [Wall of Stone, 石墙术]
    level: 5
    school: evocation
    classes: [druid, sorcerer, wizard]
    range: [120 feet, 120 尺]
    area: [wall up to 100 feet long, 至多 100 尺长的墙]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    by_hand:
      - Ten stone panels, each AC 15 and 180 HP. A Dex save lets one dodge being shut in. Held to the end, it is permanent.
      - 十块石板，各 AC 15、180 HP；将被围住者可作敏捷豁免逃出；维持到底则永久存在。
