spells:
  blade_barrier:
    name: [Blade Barrier, 剑刃护壁]
    level: 6
    school: evocation
    classes: [cleric]
    range: [90 feet, 90 尺]
    area: [wall up to 100 feet long, 至多 100 尺长的墙]
    components: VS
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    targets: area
    effects: [{save: {stat: dex_save, halves: true}, damage: {slashing: 6d10}}]
    by_hand:
      - The first roll covers their next turn; roll again for whoever enters, or starts a later turn there. It is difficult terrain, and gives three-quarters cover.
      - 首次掷骰即算作其下回合的结算；此后进入或在其中开始回合者再掷。困难地形，并提供四分之三掩护。
  chain_lightning:
    name: [Chain Lightning, 连锁闪电]
    level: 6
    school: evocation
    classes: [sorcerer, wizard]
    range: [150 feet, 150 尺]
    area: [all within 30 feet of the first, 均在首个目标 30 尺内]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    targets: 4
    effects: [{save: {stat: dex_save, halves: true}, damage: {lightning: 10d8}}]
    scaling: {targets: 1}
  circle_of_death:
    name: [Circle of Death, 死亡法阵]
    level: 6
    school: necromancy
    classes: [sorcerer, warlock, wizard]
    range: [150 feet, 150 尺]
    area: [60-foot radius, 半径 60 尺]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    effects: [{save: {stat: con_save, halves: true}, damage: {necrotic: 8d6}}]
    scaling: {adds: {damage: {necrotic: 2d6}}}
  conjure_fey:
    name: [Conjure Fey, 召唤精类生物]
    level: 6
    school: conjuration
    classes: [druid, warlock]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [90 feet, 90 尺]
    components: VS
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - Summons an obedient fey or beast of challenge up to the slot's level. If concentration breaks, it turns hostile.
      - 召来挑战等级不高于所用环阶的精类或野兽听命；专注中断则它转为敌对。
  contingency:
    name: [Contingency, 触发术]
    level: 6
    school: evocation
    classes: [wizard]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [Self, 自身]
    components: VSM
    duration: [10 days, 10 天]
    reach: self
    side: ally
    by_hand:
      - Stores one action's spell of up to level 5, paid for now, to go off on the caster when a named thing happens.
      - 预存一个 5 环及以下、施法时间一动作的法术（当即消耗法术位），在指定情形发生时对自己生效。
  create_undead:
    name: [Create Undead, 唤起死灵]
    level: 6
    school: necromancy
    classes: [cleric, warlock, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [10 feet, 10 尺]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    by_hand:
      - "By night, at 150 gp each, three ghouls obey for a day. Slot 7: four; 8: five, or two ghasts or wights; 9: six, three of those, or two mummies."
      - 夜间施放，每具 150 gp，三只食尸鬼听命一天。7 环四只；8 环五只或两只妖鬼、尸妖；9 环六只、三只妖鬼或尸妖、或两具木乃伊。
  disintegrate:
    name: [Disintegrate, 解离术]
    level: 6
    school: transmutation
    classes: [sorcerer, wizard]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    effects: [{save: {stat: dex_save}, damage: {force: 10d6 + 40}}]
    scaling: {adds: {damage: {force: 3d6}}}
    by_hand:
      - Anyone it takes to 0 HP is dust, beyond all but True Resurrection or Wish. It also destroys a 10-foot cube of matter or force.
      - 生命值因此归零者化为尘埃，唯完全复生术或祈愿术可救；也能摧毁 10 尺立方的物体或力场。
  eyebite:
    name: [Eyebite, 摄心目光]
    level: 6
    school: necromancy
    classes: [bard, sorcerer, warlock, wizard]
    range: [Self, 自身]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    effects:
      - save: {stat: wis_save}
        gives: [unconscious]
        lasting: {rounds: 10, ends_on: [hurt, woken]}
      - {to: self, gives: [dread_eyed], lasting: {rounds: 10}}
    by_hand:
      - "Instead of sleep: frightened and fleeing, or sickened (disadvantage on attacks and checks, saving each turn). Who passes once is safe."
      - 也可不催眠而改为恐慌逃跑，或患病（攻击与检定劣势，每回合可豁免）；成功豁免一次者不再受影响。
  find_the_path:
    name: [Find the Path, 寻路术]
    level: 6
    school: divination
    classes: [bard, cleric, druid]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Self, 自身]
    components: VSM
    duration: [Up to 24 hours, 至多 24 小时]
    concentration: true
    reach: self
    side: ally
    by_hand:
      - The caster knows the shortest way, and the distance, to a familiar fixed place on this plane.
      - 得知通往同位面某熟悉固定地点的最短路线与距离。
  flesh_to_stone:
    name: [Flesh to Stone, 石化术]
    level: 6
    school: transmutation
    classes: [warlock, wizard]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    effects: [{save: {stat: con_save}, gives: [restrained], lasting: {rounds: 10}}]
    by_hand:
      - "Flesh only. A Con save ends each of their turns: three passes free them, three failures petrify. Held to the end, it is permanent."
      - 仅限血肉之躯；目标每回合结束时作体质豁免，三次成功则解脱，三次失败则石化；维持到底则永久。
  forbiddance:
    name: [Forbiddance, 禁制术]
    level: 6
    school: abjuration
    classes: [cleric]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [Touch, 触及]
    area: [40000 square feet, 40000 平方尺]
    components: VSM
    duration: [24 hours, 24 小时]
    ritual: true
    reach: far
    targets: area
    effects: [{only: {kinds: [celestial, elemental, fey, fiend, undead]}, gives: [forbidden], lasting: {rounds: 14400}}]
    by_hand:
      - "Nobody teleports in. Chosen celestials, elementals, fey, fiends or undead take 5d10 radiant or necrotic each turn there, unless they give the password."
      - 无法传送入内；所选的天界生物、元素、精类、邪魔或不死生物未说口令则每回合受 5d10 光耀或暗蚀伤害。
  freezing_sphere:
    name: [Freezing Sphere, 冰封法球, 欧提路克冰封法球]
    level: 6
    school: evocation
    classes: [wizard]
    range: [300 feet, 300 尺]
    area: [60-foot radius, 半径 60 尺]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    effects: [{save: {stat: con_save, halves: true}, damage: {cold: 10d6}}]
    scaling: {adds: {damage: {cold: 1d6}}}
    by_hand:
      - It ices over water, trapping swimmers for a minute. The globe may be kept up to a minute, and thrown.
      - 可冻结水面，困住游泳者一分钟；法球也可留存至多一分钟再掷出。
  globe_of_invulnerability:
    name: [Globe of Invulnerability, 法术无效结界]
    level: 6
    school: abjuration
    classes: [sorcerer, wizard]
    range: [Self, 自身]
    area: [10-foot radius, 半径 10 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: self
    side: ally
    by_hand:
      - Spells of up to level 5 from outside do nothing within the fixed globe. Each higher slot blocks one level more.
      - 从外部施放的 5 环及以下法术对固定的结界内无效；每升一环多挡一环。
  guards_and_wards:
    name: [Guards and Wards, 铜墙铁壁]
    level: 6
    school: abjuration
    classes: [bard, wizard]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [Touch, 触及]
    area: [2500 square feet, 2500 平方尺]
    components: VSM
    duration: [24 hours, 24 小时]
    side: ally
    by_hand:
      - A building's halls fog and mislead, its doors lock or hide and its stairs fill with webs, with one lesser spell besides. Chosen people are spared.
      - 建筑内走廊起雾使人迷路，门被锁住或隐藏，楼梯布满蛛网，另附一种小法术；指定者不受影响。
  harm:
    name: [Harm, 重伤术]
    level: 6
    school: necromancy
    classes: [cleric]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    effects: [{save: {stat: con_save, halves: true}, damage: {necrotic: 14d6}, drains_max_hp: necrotic}]
    by_hand: ["It leaves at least 1 HP, and the maximum is back in an hour.", 至少留下 1 点生命值；上限一小时后恢复。]
  heal:
    name: [Heal, 医疗术]
    level: 6
    school: evocation
    classes: [cleric, druid]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    side: ally
    effects:
      - only: {except_kinds: [undead, construct]}
        heal: 70
        removes: [blinded, deafened, infected, diseased, mind_shattered]
    scaling: {adds: {heal: 10}}
  heroes_feast:
    name: [Heroes' Feast, 英雄宴]
    level: 6
    school: conjuration
    classes: [cleric, druid]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: near
    targets: 12
    side: ally
    effects: [{max_hp: 2d10, removes: [poisoned, frightened], gives: [feasted], lasting: {rounds: 14400}}]
    note:
      - "Spends 1,000 gp, and takes an hour to eat. It cures diseases too."
      - 消耗 1000 gp，用餐需一小时；同时治愈疾病。
  instant_summons:
    name: [Instant Summons, 瞬间召唤, 卓姆吉瞬间召唤]
    level: 6
    school: conjuration
    classes: [wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Touch, 触及]
    components: VSM
    duration: [Until dispelled, 直到被解除]
    ritual: true
    side: ally
    by_hand:
      - Marks a small object. Crushing a 1,000 gp sapphire fetches it from anywhere, or tells who holds it.
      - 标记一件小物品；捏碎 1000 gp 蓝宝石即可从任何地方召来，若有人持有则得知是谁。
  irresistible_dance:
    name: [Irresistible Dance, 迷舞, 奥图迷舞]
    level: 6
    school: enchantment
    classes: [bard, wizard]
    range: [30 feet, 30 尺]
    components: V
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: near
    effects: [{only: {open_to: charmed}, gives: [dancing], lasting: {rounds: 10}}]
    by_hand:
      - They may spend an action on a Wis save to stop. The uncharmable are immune.
      - 目标可用动作作感知豁免以停下；免疫魅惑者不受影响。
  magic_jar:
    name: [Magic Jar, 魔魂壶]
    level: 6
    school: necromancy
    classes: [wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Self, 自身]
    components: VSM
    duration: [Until dispelled, 直到被解除]
    reach: self
    side: ally
    by_hand:
      - The caster's soul enters a 500 gp vessel, and may seize a humanoid within 100 feet who fails a Cha save. It dies if stranded far from its own body.
      - 灵魂进入 500 gp 的容器，可附身 100 尺内魅力豁免失败的类人生物；法术结束时远离本体则死亡。
  mass_suggestion:
    name: [Mass Suggestion, 群体暗示术]
    level: 6
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    range: [60 feet, 60 尺]
    components: VM
    duration: [24 hours, 24 小时]
    reach: far
    targets: 12
    effects:
      - {only: {open_to: charmed}, save: {stat: wis_save}, gives: [swayed], lasting: {rounds: 14400, ends_on: [hurt]}}
    by_hand:
      - "As Suggestion, for them all. Slot 7: 10 days; 8: 30; 9: a year and a day."
      - 效果同暗示术。7 环 10 天，8 环 30 天，9 环一年零一天。
  move_earth:
    name: [Move Earth, 地动术]
    level: 6
    school: transmutation
    classes: [druid, sorcerer, wizard]
    range: [120 feet, 120 尺]
    area: [40-foot square, 40 尺见方]
    components: VSM
    duration: [Up to 2 hours, 至多 2 小时]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - Every 10 minutes, reshapes one patch of soil or sand by up to 20 feet. It is too slow to trap anyone, and leaves stone alone.
      - 每 10 分钟重塑一片泥土或沙地，起伏至多 20 尺；慢得困不住人，对岩石无效。
  planar_ally:
    name: [Planar Ally, 异界誓盟]
    level: 6
    school: conjuration
    classes: [cleric]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    side: ally
    by_hand:
      - "A great power sends a celestial, elemental or fiend, who bargains: about 100 gp a minute, 1,000 an hour or 10,000 a day."
      - 异界强者派来天界生物、元素或邪魔，须议价：约每分钟 100 gp、每小时 1000 或每天 10000。
  programmed_illusion:
    name: [Programmed Illusion, 预置幻影]
    level: 6
    school: illusion
    classes: [bard, wizard]
    range: [120 feet, 120 尺]
    area: [30-foot cube, 30 尺立方]
    components: VSM
    duration: [Until dispelled, 直到被解除]
    reach: far
    side: ally
    by_hand:
      - A scene of up to 5 minutes plays on a chosen cue, then rests for 10. Touch, or Investigation against the spell DC, exposes it.
      - 满足条件时上演至多 5 分钟的幻象，之后休止 10 分钟；触碰或调查检定（对抗法术 DC）可识破。
  sunbeam:
    name: [Sunbeam, 阳炎射线]
    level: 6
    school: evocation
    classes: [druid, sorcerer, wizard]
    range: [Self, 自身]
    area: [60-foot line, 60 尺线状]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 4
    effects:
      - save: {stat: con_save, halves: true}
        damage: {radiant: 6d8}
        gives: [blinded]
        lasting: {until: own_start}
      - {to: self, gives: [holding_sunlight], lasting: {rounds: 10}}
    by_hand:
      - Undead and oozes save with disadvantage. The caster sheds sunlight, 30 feet bright and 30 dim.
      - 不死生物与泥怪豁免具有劣势；施法者发出阳光，30 尺明亮及 30 尺微光。
  transport_via_plants:
    name: [Transport via Plants, 木遁术]
    level: 6
    school: conjuration
    classes: [druid]
    range: [10 feet, 10 尺]
    components: VS
    duration: [1 round, 1 轮]
    side: ally
    by_hand:
      - Anyone may step into a big plant, and out of another on this plane that the caster has seen.
      - 任何人可走进一株大型植物，从同位面施法者见过的另一株中走出。
  true_seeing:
    name: [True Seeing, 真知术]
    level: 6
    school: divination
    classes: [bard, cleric, sorcerer, warlock, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [1 hour, 1 小时]
    side: ally
    by_hand:
      - Spends 25 gp. For 120 feet they have truesight, and see magically hidden doors and the Ethereal.
      - 消耗 25 gp；获得 120 尺真实视觉，能看见魔法隐藏的密门与以太位面。
  wall_of_ice:
    name: [Wall of Ice, 冰墙术]
    level: 6
    school: evocation
    classes: [wizard]
    range: [120 feet, 120 尺]
    area: [wall up to 100 feet long, 至多 100 尺长的墙]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    targets: area
    effects: [{save: {stat: dex_save, halves: true}, damage: {cold: 10d6}}]
    scaling: {adds: {damage: {cold: 2d6}}}
    by_hand:
      - Each 10 feet has AC 12 and 30 HP, and is vulnerable to fire. Crossing a breach deals 5d6 cold (+1d6 a higher slot), Con save for half.
      - 每 10 尺 AC 12、30 HP，火焰易伤；穿过缺口受 5d6 寒冷伤害（每升一环加 1d6），体质豁免减半。
  wall_of_thorns:
    name: [Wall of Thorns, 棘墙术]
    level: 6
    school: conjuration
    classes: [druid]
    range: [120 feet, 120 尺]
    area: [wall up to 60 feet long, 至多 60 尺长的墙]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    targets: area
    effects: [{save: {stat: dex_save, halves: true}, damage: {piercing: 7d8}}]
    scaling: {adds: {damage: {piercing: 1d8}}}
    by_hand:
      - It blocks sight and quarters speed. Entering it, or ending a turn there, takes the same roll, but slashing.
      - 遮挡视线，穿行消耗四倍移动；进入或在其中结束回合者同样掷骰，但为挥砍伤害。
  wind_walk:
    name: [Wind Walk, 御风而行]
    level: 6
    school: transmutation
    classes: [druid]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [8 hours, 8 小时]
    reach: near
    targets: 11
    side: ally
    by_hand:
      - As clouds they fly 300 feet and resist ordinary weapons, but can only Dash. Changing form takes a minute.
      - 化为云雾，飞行 300 尺并抵抗非魔法武器，但只能疾走；转换形态需一分钟。
  word_of_recall:
    name: [Word of Recall, 回返真言]
    level: 6
    school: conjuration
    classes: [cleric]
    range: [5 feet, 5 尺]
    components: V
    duration: [Instantaneous, 立即]
    targets: 6
    side: ally
    by_hand:
      - The caster and five beside them teleport to a holy place, chosen earlier by casting this there.
      - 施法者与身旁五人传送到圣所；须事先在该处施放本法术指定。
  arcane_sword:
    name: [Arcane Sword, 奥术之剑, 魔邓肯之剑]
    level: 7
    school: evocation
    classes: [bard, wizard]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    attack: melee
    effects:
      - {damage: {force: 3d10}}
      - {"on": always, to: self, gives: [steering_sword], lasting: {rounds: 10}}
  conjure_celestial:
    name: [Conjure Celestial, 召唤天界生物]
    level: 7
    school: conjuration
    classes: [cleric]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [90 feet, 90 尺]
    components: VS
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - Summons a friendly celestial of up to challenge 4, or 5 from slot 9.
      - 召来挑战等级至多 4 的友善天界生物；9 环时至多 5。
  delayed_blast_fireball:
    name: [Delayed Blast Fireball, 延迟爆裂火球]
    level: 7
    school: evocation
    classes: [sorcerer, wizard]
    range: [150 feet, 150 尺]
    area: [20-foot radius, 半径 20 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 8
    effects: [{save: {stat: dex_save, halves: true}, damage: {fire: 12d6}}]
    scaling: {adds: {damage: {fire: 1d6}}}
    by_hand:
      - This sets it off at once. It may be held, gaining 1d6 a turn; who touches the bead makes a Dex save to throw it, or it bursts. Loose things ignite.
      - 此为立即引爆；也可暂缓，每回合加 1d6；触碰火珠者敏捷豁免成功可将其掷出，否则引爆。会点燃无人持用之物。
  divine_word:
    name: [Divine Word, 圣言术]
    level: 7
    school: evocation
    classes: [cleric]
    cost: bonus
    range: [30 feet, 30 尺]
    components: V
    duration: [Instantaneous, 立即]
    reach: near
    targets: area
    effects:
      - {save: {stat: cha_save}, only: {most_hp: 50}, gives: [deafened], lasting: {rounds: 10}}
      - {only: {failed_by: 1, most_hp: 40}, gives: [blinded, deafened], lasting: {rounds: 100}}
      - only: {failed_by: 1, most_hp: 30}
        gives: [blinded, deafened, stunned]
        lasting: {rounds: 600}
      - {only: {failed_by: 1, most_hp: 20}, life: kills}
    by_hand:
      - Celestials, elementals, fey and fiends save whatever their HP, or are sent home for a day.
      - 天界生物、元素、精类与邪魔不论生命值都须豁免，失败则被遣返一天。
  etherealness:
    name: [Etherealness, 以太化]
    level: 7
    school: transmutation
    classes: [bard, cleric, sorcerer, warlock, wizard]
    range: [Self, 自身]
    components: VS
    duration: [8 hours, 8 小时]
    reach: self
    side: ally
    by_hand:
      - The caster enters the Border Ethereal, seeing this world dimly and passing through it. Each higher slot takes three creatures.
      - 施法者进入以太边界，能朦胧看见并穿过现世之物；每升一环可作用于三个生物。
  finger_of_death:
    name: [Finger of Death, 死亡一指]
    level: 7
    school: necromancy
    classes: [sorcerer, warlock, wizard]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    effects: [{save: {stat: con_save, halves: true}, damage: {necrotic: 7d8 + 30}}]
    by_hand:
      - A humanoid that it kills rises next turn as the caster's zombie.
      - 被杀死的类人生物下回合起身，成为施法者的僵尸。
  fire_storm:
    name: [Fire Storm, 火焰风暴]
    level: 7
    school: evocation
    classes: [cleric, druid, sorcerer]
    range: [150 feet, 150 尺]
    area: [ten adjoining 10-foot cubes, 十个相连的 10 尺立方]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    effects: [{save: {stat: dex_save, halves: true}, damage: {fire: 7d10}}]
    by_hand:
      - Loose things burn. The caster may spare plants.
      - 无人持用之物会着火；施法者可让植物不受波及。
  forcecage:
    name: [Forcecage, 魔力监牢]
    level: 7
    school: evocation
    classes: [bard, warlock, wizard]
    range: [100 feet, 100 尺]
    area: [20-foot cube, 20 尺立方]
    components: VSM
    duration: [1 hour, 1 小时]
    reach: far
    targets: area
    catches: 6
    by_hand:
      - An undispellable barred cage, or a sealed 10-foot box, with no save. Teleporting out takes a Cha save.
      - 无法解除的栅笼或 10 尺密封箱，不可豁免；传送逃出须过魅力豁免。
  magnificent_mansion:
    name: [Magnificent Mansion, 豪宅术, 魔邓肯豪宅术]
    level: 7
    school: conjuration
    classes: [bard, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [300 feet, 300 尺]
    components: VSM
    duration: [24 hours, 24 小时]
    reach: far
    side: ally
    by_hand:
      - A door, for chosen guests alone, to a mansion with a hundred servants and a feast for a hundred.
      - 开启仅限指定宾客进入的豪宅，内有百名仆役与百人份的宴席。
  mirage_arcane:
    name: [Mirage Arcane, 海市蜃楼]
    level: 7
    school: illusion
    classes: [bard, druid, wizard]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [Sight, 视野]
    area: [a square mile, 1 平方里]
    components: VS
    duration: [10 days, 10 天]
    reach: far
    side: ally
    by_hand:
      - Land and buildings seem otherwise, even to the touch, and can make or clear difficult terrain.
      - 改变地形与建筑的样貌乃至触感，可制造或消除困难地形。
  plane_shift:
    name: [Plane Shift, 异界传送]
    level: 7
    school: conjuration
    classes: [cleric, druid, sorcerer, warlock, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    attack: melee
    effects: [{save: {stat: cha_save}, gives: [exiled]}]
    by_hand:
      - "The foe is left on another plane. Or, with no roll, the caster and eight willing others travel to one. Needs a 250 gp tuned rod."
      - 敌人被丢到另一位面；也可不掷骰，带八名自愿者同往。需 250 gp 的调谐音叉。
  prismatic_spray:
    name: [Prismatic Spray, 虹光喷射]
    level: 7
    school: evocation
    classes: [sorcerer, wizard]
    range: [Self, 自身]
    area: [60-foot cone, 60 尺锥状]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    effects: [{save: {stat: dex_save, halves: true}, damage: {fire: 10d6}}]
    ways:
      acid: {name: [acid, 强酸], effects: [{save: {stat: dex_save, halves: true}, damage: {acid: 10d6}}]}
      lightning: {name: [lightning, 闪电], effects: [{save: {stat: dex_save, halves: true}, damage: {lightning: 10d6}}]}
      poison: {name: [poison, 毒素], effects: [{save: {stat: dex_save, halves: true}, damage: {poison: 10d6}}]}
      cold: {name: [cold, 寒冷], effects: [{save: {stat: dex_save, halves: true}, damage: {cold: 10d6}}]}
    by_hand:
      - "A d8 for each picks the ray. 1-5: fire, acid, lightning, poison, cold. 6: instead restrained, then stone on three failed Con saves. 7: instead blinded, then banished on a failed Wis save. 8: two rays."
      - 每个目标掷 d8：1-5 依次为火焰、强酸、闪电、毒素、寒冷；6 改为束缚，体质豁免三败则石化；7 改为目盲，感知豁免再败则被放逐；8 两道光。
  project_image:
    name: [Project Image, 投影术]
    level: 7
    school: illusion
    classes: [bard, wizard]
    range: [500 miles, 500 里]
    components: VSM
    duration: [Up to 24 hours, 至多 24 小时]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - A double appears somewhere once seen; the caster moves it and speaks and senses through it. Damage ends it.
      - 在见过的地点投出替身，可令其移动并借其说话、视听；受到伤害即结束。
  regenerate:
    name: [Regenerate, 再生术]
    level: 7
    school: transmutation
    classes: [bard, cleric, druid]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Touch, 触及]
    components: VSM
    duration: [1 hour, 1 小时]
    side: ally
    effects: [{heal: 4d8 + 15, gives: [regrowing], lasting: {rounds: 600}}]
    note: [Lost limbs grow back in two minutes., 断肢在两分钟后重生。]
  resurrection:
    name: [Resurrection, 复生术]
    level: 7
    school: necromancy
    classes: [bard, cleric]
    cost: long
    casting_time: [1 hour, 1 小时]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    effects: [{only: {except_kinds: [undead]}, life: restores}]
    by_hand:
      - "Spends 1,000 gp, within a century, and restores all HP and limbs. Their d20 rolls are at -4, easing by 1 each long rest."
      - 消耗 1000 gp，须死后百年内；恢复全部生命值与肢体；其 d20 掷骰 -4，每次长休减轻 1。
  reverse_gravity:
    name: [Reverse Gravity, 反重力]
    level: 7
    school: transmutation
    classes: [druid, sorcerer, wizard]
    range: [100 feet, 100 尺]
    area: [cylinder of 50-foot radius, 半径 50 尺柱状]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    by_hand:
      - Everything loose falls up 100 feet, and down again when it ends. A Dex save grabs something fixed.
      - 未固定之物向上坠落 100 尺，结束时再落下；敏捷豁免成功可抓住固定物。
  sequester:
    name: [Sequester, 隔离术]
    level: 7
    school: transmutation
    classes: [wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [Until dispelled, 直到被解除]
    side: ally
    by_hand:
      - Spends 5,000 gp. An object, or a willing creature in ageless sleep, is hidden from sight and divination until a chosen event or any damage.
      - 消耗 5000 gp；物件或自愿生物（沉睡且不衰老）隐形并避开预言，直到指定事件发生或受到伤害。
  simulacrum:
    name: [Simulacrum, 拟像术]
    level: 7
    school: illusion
    classes: [wizard]
    cost: long
    casting_time: [12 hours, 12 小时]
    range: [Touch, 触及]
    components: VSM
    duration: [Until dispelled, 直到被解除]
    side: ally
    by_hand:
      - Spends 1,500 gp on one obedient copy of a beast or humanoid, with half its HP and no gear. It never learns or regains slots.
      - 消耗 1500 gp，造出野兽或类人生物的一个听命复制体，生命值减半且无装备；不能成长或恢复法术位。
  symbol:
    name: [Symbol, 魔法徽记, 徽记术]
    level: 7
    school: abjuration
    classes: [bard, cleric, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Touch, 触及]
    area: [60-foot radius, 半径 60 尺]
    components: VSM
    duration: [Until dispelled, 直到被解除]
    reach: far
    targets: area
    effects: [{save: {stat: con_save, halves: true}, damage: {necrotic: 10d10}}]
    by_hand:
      - "Spends 1,000 gp on a hidden trap, active 10 minutes once sprung. One of: 10d10 necrotic (Con, half), discord or pain (Con), fear, sleep or stun (Wis), despair (Cha), madness (Int)."
      - 消耗 1000 gp 设下隐蔽陷阱，触发后持续 10 分钟。择一：10d10 暗蚀（体质减半）、纷争或剧痛（体质）、恐惧、沉睡或震慑（感知）、绝望（魅力）、疯狂（智力）。
  teleport:
    name: [Teleport, 传送术]
    level: 7
    school: conjuration
    classes: [bard, sorcerer, wizard]
    range: [10 feet, 10 尺]
    components: V
    duration: [Instantaneous, 立即]
    targets: 9
    side: ally
    ways: {mishap: {name: [mishap, 意外], effects: [{damage: {force: 3d10}}]}}
    by_hand:
      - "Goes anywhere on this plane. It is sure with a circle or keepsake, 76% if well known, 47% if seen casually, 27% if glimpsed; else astray, or a mishap of 3d10 force."
      - 传送到同位面任一处：有法阵或当地信物必中，非常熟悉 76%，偶尔见过 47%，仅一瞥 27%；否则偏离，或出事故受 3d10 力场伤害。
  animal_shapes:
    name: [Animal Shapes, 动物形态]
    level: 8
    school: transmutation
    classes: [druid]
    range: [30 feet, 30 尺]
    components: VS
    duration: [Up to 24 hours, 至多 24 小时]
    concentration: true
    reach: near
    targets: area
    side: ally
    by_hand:
      - The willing become beasts up to Large and challenge 4, keeping their minds. They revert at the beast's 0 HP. An action changes the forms.
      - 自愿者变为至多大型、挑战等级 4 的野兽，保留心智；该形态生命值归零时复原；可用动作更换形态。
  antimagic_field:
    name: [Antimagic Field, 反魔法力场]
    level: 8
    school: abjuration
    classes: [cleric, wizard]
    range: [Self, 自身]
    area: [10-foot radius, 半径 10 尺]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: self
    side: ally
    by_hand:
      - Around the caster, spells and magic items do nothing and the summoned wink out. Artifacts and gods are exempt.
      - 施法者周围的法术与魔法物品失效，召唤物暂时消失；神器与神力除外。
  antipathy_sympathy:
    name: [Antipathy/Sympathy, 嫌恶术/关怀术]
    level: 8
    school: enchantment
    classes: [druid, wizard]
    cost: long
    casting_time: [1 hour, 1 小时]
    range: [60 feet, 60 尺]
    area: [200-foot cube, 200 尺立方]
    components: VSM
    duration: [10 days, 10 天]
    reach: far
    by_hand:
      - One kind of creature, on seeing the target or coming within 60 feet, makes a Wis save or flees it in fear, or else is drawn to it.
      - 指定种类的生物看见目标或进入 60 尺内时须作感知豁免，失败则恐慌远离，或被吸引靠近。
  clone:
    name: [Clone, 克隆术]
    level: 8
    school: necromancy
    classes: [wizard]
    cost: long
    casting_time: [1 hour, 1 小时]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    by_hand:
      - Spends 1,000 gp to grow a spare body over 120 days. The soul moves to it at death.
      - 消耗 1000 gp，用 120 天培育备用躯体；本体死亡时灵魂转入其中。
  control_weather:
    name: [Control Weather, 操控天气]
    level: 8
    school: transmutation
    classes: [cleric, druid, wizard]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [Self, 自身]
    area: [5-mile radius, 半径 5 里]
    components: VSM
    duration: [Up to 8 hours, 至多 8 小时]
    concentration: true
    reach: self
    side: ally
    by_hand:
      - Outdoors, shifts rain, heat and wind one step every 1d4 × 10 minutes.
      - 须在户外；每 1d4 × 10 分钟使降水、气温与风力改变一级。
  demiplane:
    name: [Demiplane, 半位面]
    level: 8
    school: conjuration
    classes: [warlock, wizard]
    range: [60 feet, 60 尺]
    components: S
    duration: [1 hour, 1 小时]
    reach: far
    side: ally
    by_hand:
      - A door to a 30-foot room outside the world, new or known. What is inside when it closes stays there.
      - 开启通往世外 30 尺房间（新建或已知）的门；门消失时里面的一切留在其中。
  dominate_monster:
    name: [Dominate Monster, 支配怪物]
    level: 8
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: far
    effects: [{save: {stat: wis_save, edge: 1}, gives: [charmed], lasting: {rounds: 600, save_again: hurt}}]
    by_hand:
      - "They obey silent orders, and an action steers them exactly. In a fight they first save with advantage. Slot 9: 8 hours."
      - 目标服从心灵命令，用动作可精确操控；交战中首次豁免具有优势。9 环 8 小时。
  earthquake:
    name: [Earthquake, 地震术]
    level: 8
    school: evocation
    classes: [cleric, druid, sorcerer]
    range: [500 feet, 500 尺]
    area: [100-foot radius, 半径 100 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    effects: [{save: {stat: dex_save}, gives: [prone]}]
    ways:
      collapse:
        name: [collapse, 倒塌]
        effects: [{save: {stat: dex_save, halves: true}, damage: {bludgeoning: 5d6}, gives: [prone]}]
    by_hand:
      - "Roll each round for those on the ground; concentrating takes a Con save. Fissures open, and buildings take 50 a round and collapse for 5d6 (Dex, half)."
      - 地面上的生物每轮豁免，维持专注须过体质豁免；地面开裂，建筑每轮受 50 伤害，倒塌造成 5d6（敏捷减半）。
  feeblemind:
    name: [Feeblemind, 弱智术]
    level: 8
    school: enchantment
    classes: [bard, druid, warlock, wizard]
    range: [150 feet, 150 尺]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    effects: [{damage: {psychic: 4d6}}, {save: {stat: int_save}, gives: [mind_shattered]}]
    by_hand:
      - "Int and Cha become 1: no spells, items or language. They save again every 30 days; Greater Restoration, Heal or Wish cures it."
      - 智力与魅力降为 1，不能施法、启动物品或使用语言；每 30 天再豁免；高等复原术、医疗术或祈愿术可解。
  glibness:
    name: [Glibness, 花言巧语]
    level: 8
    school: transmutation
    classes: [bard, warlock]
    range: [Self, 自身]
    components: V
    duration: [1 hour, 1 小时]
    reach: self
    side: ally
    by_hand:
      - The d20 of a Charisma check counts as at least 15, and magic finds the caster truthful.
      - 魅力检定的 d20 至少视为 15；测谎魔法总判定其所言为真。
  holy_aura:
    name: [Holy Aura, 圣洁灵光]
    level: 8
    school: abjuration
    classes: [cleric]
    range: [Self, 自身]
    area: [30-foot radius, 半径 30 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: near
    targets: area
    side: ally
    effects: [{gives: [haloed], lasting: {rounds: 10}}]
  incendiary_cloud:
    name: [Incendiary Cloud, 焚云术]
    level: 8
    school: conjuration
    classes: [sorcerer, wizard]
    range: [150 feet, 150 尺]
    area: [20-foot radius, 半径 20 尺]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 8
    effects:
      - {save: {stat: dex_save, halves: true}, damage: {fire: 10d8}}
      - {gives: [in_embers], lasting: {rounds: 10, ends_on: [moves]}}
    by_hand: [It blocks sight and drifts 10 feet a round; wind ends it., 遮蔽视线，每轮飘移 10 尺；风可将其吹散。]
  maze:
    name: [Maze, 迷宫术]
    level: 8
    school: conjuration
    classes: [wizard]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    effects: [{gives: [banished], lasting: {rounds: 100}}]
    by_hand:
      - They are in a labyrinth, and an action's DC 20 Int check gets them back. Minotaurs always pass.
      - 目标身陷迷宫，可用动作作 DC 20 智力检定返回；牛头人自动成功。
  mind_blank:
    name: [Mind Blank, 心灵屏障]
    level: 8
    school: abjuration
    classes: [bard, wizard]
    range: [Touch, 触及]
    components: VS
    duration: [24 hours, 24 小时]
    side: ally
    effects: [{gives: [mind_shielded], lasting: {rounds: 14400}}]
    by_hand:
      - No divination, mind reading or even Wish learns of them or sways their mind.
      - 预言、读心乃至祈愿术都无法探知目标或影响其心智。
  power_word_stun:
    name: [Power Word Stun, 律令震慑]
    level: 8
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    range: [60 feet, 60 尺]
    components: V
    duration: [Instantaneous, 立即]
    reach: far
    effects: [{only: {most_hp: 150}, gives: [stunned], lasting: {save_again: end, save: con_save}}]
  sunburst:
    name: [Sunburst, 阳炎爆]
    level: 8
    school: evocation
    classes: [druid, sorcerer, wizard]
    range: [150 feet, 150 尺]
    area: [60-foot radius, 半径 60 尺]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    effects:
      - save: {stat: con_save, halves: true}
        damage: {radiant: 12d6}
        gives: [blinded]
        lasting: {rounds: 10, save_again: end}
    by_hand:
      - Undead and oozes save with disadvantage. It ends darkness spells there.
      - 不死生物与泥怪豁免具有劣势；解除区域内的黑暗法术。
  astral_projection:
    name: [Astral Projection, 星界投影]
    level: 9
    school: necromancy
    classes: [cleric, warlock, wizard]
    cost: long
    casting_time: [1 hour, 1 小时]
    range: [10 feet, 10 尺]
    components: VSM
    duration: [Special, 特殊]
    targets: 9
    side: ally
    by_hand:
      - Spends 1,100 gp each. They roam the Astral while their bodies sleep, return at 0 HP, and die if the silver cord is cut.
      - 每人消耗 1100 gp；肉身沉睡，灵体遨游星界；生命值归零则返回，银线被斩断则死亡。
  foresight:
    name: [Foresight, 预警术]
    level: 9
    school: divination
    classes: [bard, druid, warlock, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Touch, 触及]
    components: VSM
    duration: [8 hours, 8 小时]
    side: ally
    effects: [{gives: [forewarned], lasting: {rounds: 4800}}]
  gate:
    name: [Gate, 异界之门]
    level: 9
    school: conjuration
    classes: [cleric, sorcerer, wizard]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - With a 5,000 gp diamond, opens a portal to another plane, or pulls through a creature named truly, who owes nothing.
      - 需 5000 gp 钻石；开启通往另一位面的门户，或凭真名拉来一个生物，但它不受控制。
  imprisonment:
    name: [Imprisonment, 禁锢术]
    level: 9
    school: abjuration
    classes: [warlock, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [Until dispelled, 直到被解除]
    reach: near
    effects: [{save: {stat: wis_save}, gives: [imprisoned]}]
    by_hand:
      - Buried, chained, walled off, shrunk into a gem or asleep, ageless until a named event or a level 9 dispelling. Needs 500 gp a hit die.
      - 目标被深埋、锁住、关入半位面、缩入宝石或沉睡，不会衰老，直到指定事件发生或被 9 环解除；每生命骰需 500 gp 材料。
  mass_heal:
    name: [Mass Heal, 群体医疗术]
    level: 9
    school: evocation
    classes: [cleric]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    side: ally
    times: 7
    effects: [{only: {except_kinds: [undead, construct]}, heal: 100, removes: [blinded, deafened, infected, diseased]}]
    by_hand:
      - The 700 HP may be split any other way. It cures diseases too.
      - 这 700 点生命值也可任意分配；同时治愈疾病。
  meteor_swarm:
    name: [Meteor Swarm, 流星爆]
    level: 9
    school: evocation
    classes: [sorcerer, wizard]
    range: [1 mile, 1 里]
    area: [four of 40-foot radius, 四个半径 40 尺的区域]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    effects: [{save: {stat: dex_save, halves: true}, damage: {fire: 20d6, bludgeoning: 20d6}}]
    by_hand:
      - It may strike four places, but nobody twice. Loose things burn.
      - 可轰击四处，同一生物只结算一次；无人持用之物会着火。
  power_word_kill:
    name: [Power Word Kill, 律令死亡]
    level: 9
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    range: [60 feet, 60 尺]
    components: V
    duration: [Instantaneous, 立即]
    reach: far
    effects: [{only: {most_hp: 100}, life: kills}]
  prismatic_wall:
    name: [Prismatic Wall, 虹光法墙]
    level: 9
    school: abjuration
    classes: [wizard]
    range: [60 feet, 60 尺]
    area: [wall up to 90 feet long, 至多 90 尺长的墙]
    components: VS
    duration: [10 minutes, 10 分钟]
    reach: far
    targets: area
    effects: [{save: {stat: con_save}, gives: [blinded], lasting: {rounds: 10}}]
    ways:
      crossed:
        name: [crossed, 穿越]
        effects:
          - {save: {stat: dex_save, halves: true}, damage: {fire: 10d6}}
          - {save: {stat: dex_save, halves: true}, damage: {acid: 10d6}}
          - {save: {stat: dex_save, halves: true}, damage: {lightning: 10d6}}
          - {save: {stat: dex_save, halves: true}, damage: {poison: 10d6}}
          - {save: {stat: dex_save, halves: true}, damage: {cold: 10d6}}
    by_hand:
      - Foes within 20 feet make a Con save or are blind for a minute. Crossing means a Dex save against each of Prismatic Spray's seven rays.
      - 20 尺内的敌人体质豁免失败则目盲一分钟；穿越者须对虹光喷射的七色光逐一作敏捷豁免。
  shapechange:
    name: [Shapechange, 形体变化]
    level: 9
    school: transmutation
    classes: [druid, wizard]
    range: [Self, 自身]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: self
    side: ally
    by_hand:
      - The caster takes the form and HP of a creature once seen, up to their level in challenge, keeping their mind and features. No undead or constructs. An action changes it.
      - 变为见过且挑战等级不高于自身等级的生物（不死与构装除外），取其生命值，保留心智与特性；可用动作更换。
  storm_of_vengeance:
    name: [Storm of Vengeance, 复仇风暴]
    level: 9
    school: conjuration
    classes: [druid]
    range: [Sight, 视野]
    area: [360-foot radius, 半径 360 尺]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    effects:
      - {save: {stat: con_save}, damage: {thunder: 2d6}, gives: [deafened], lasting: {rounds: 50}}
    by_hand:
      - "Round 2: 1d6 acid. 3: six bolts of 10d6 lightning (Dex, half). 4: 2d6 bludgeoning. 5-10: 1d6 cold, with no sight or shooting."
      - 第 2 轮 1d6 强酸；第 3 轮六道 10d6 闪电（敏捷减半）；第 4 轮 2d6 钝击；第 5-10 轮 1d6 寒冷，且无法视物或射击。
  time_stop:
    name: [Time Stop, 时间停止]
    level: 9
    school: transmutation
    classes: [sorcerer, wizard]
    range: [Self, 自身]
    components: V
    duration: [Instantaneous, 立即]
    reach: self
    side: ally
    by_hand:
      - The caster takes 1d4 + 1 turns in a row, ending early on affecting anyone else or their things, or going 1,000 feet.
      - 施法者连续进行 1d4 + 1 个回合；影响他人或其物品、或离开 1000 尺则提前结束。
  true_polymorph:
    name: [True Polymorph, 完全变形术]
    level: 9
    school: transmutation
    classes: [bard, warlock, wizard]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: near
    effects: [{save: {stat: wis_save}, gives: [transformed], lasting: {rounds: 600}}]
    by_hand:
      - As Polymorph, into any creature or object; or an object becomes a creature of up to challenge 9. Held to the end, it lasts until dispelled.
      - 同变形术，但可变为任何生物或物件，也可把物件变为挑战等级至多 9 的生物；维持到底则持续至被解除。
  true_resurrection:
    name: [True Resurrection, 完全复生术]
    level: 9
    school: necromancy
    classes: [cleric, druid]
    cost: long
    casting_time: [1 hour, 1 小时]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    effects: [{life: restores}]
    note:
      - "Spends 25,000 gp, within 200 years. The willing soul returns whole, cured and at full HP, even with no body."
      - 消耗 25000 gp，须死后两百年内；自愿的灵魂满生命值复活、诸病皆除，无遗体亦可。
  weird:
    name: [Weird, 怪影杀手]
    level: 9
    school: illusion
    classes: [wizard]
    range: [120 feet, 120 尺]
    area: [30-foot radius, 半径 30 尺]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    effects: [{save: {stat: wis_save}, gives: [haunted_by_phantasm], lasting: {rounds: 10}}]
    by_hand:
      - The first save that one passes against its damage ends it for them.
      - 目标一旦通过对抗其伤害的豁免，法术对其即结束。
  wish:
    name: [Wish, 祈愿术]
    level: 9
    school: conjuration
    classes: [sorcerer, wizard]
    range: [Self, 自身]
    components: V
    duration: [Instantaneous, 立即]
    reach: self
    side: ally
    by_hand:
      - Copies any spell up to level 8, free. Anything greater is for the game master to grant or twist, weakens the caster for days, and one time in three is their last wish.
      - 无需材料复制任一 8 环及以下法术；更大的愿望由主持人裁定或曲解，施法者虚弱数日，且有三分之一几率再不能祈愿。
