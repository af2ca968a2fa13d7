spells:
  acid_arrow:
    name: [Acid Arrow, 强酸箭, 马友夫强酸箭]
    level: 2
    school: evocation
    classes: [wizard]
    range: [90 feet, 90 尺]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    attack: ranged
    effects:
      - {damage: {acid: 4d4}, gives: [acid_soaked], lasting: {until: target_end}}
      - {"on": miss, damage: {acid: 4d4}, halved: true}
    scaling: {adds: {damage: {acid: 1d4}}}
  aid:
    name: [Aid, 援助术]
    level: 2
    school: abjuration
    classes: [cleric, paladin]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [8 hours, 8 小时]
    reach: near
    targets: 3
    side: ally
    effects: [{max_hp: 5, lasting: {rounds: 4800}}]
    scaling: {adds: {max_hp: 5}}
  alter_self:
    name: [Alter Self, 变身术]
    level: 2
    school: transmutation
    classes: [sorcerer, wizard]
    range: [Self, 自身]
    components: VS
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: self
    side: ally
    effects: [{gives: [clawed], lasting: {rounds: 600}}]
    by_hand:
      - "One at a time, changed by an action: gills and swimming, another look, or a +1 magical natural weapon of 1d6."
      - 三选一，可用动作更换：水下呼吸与游泳、改变外貌、或 1d6 的 +1 魔法天生武器。
  animal_messenger:
    name: [Animal Messenger, 动物信使]
    level: 2
    school: enchantment
    classes: [bard, druid, ranger]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [24 hours, 24 小时]
    ritual: true
    reach: near
    side: ally
    by_hand:
      - "A Tiny beast takes 25 words to a known place: 25 miles a day, or 50 on wings. Each higher slot adds two days."
      - 微型野兽把 25 词的口信送往已知地点，日行 25 里（飞行 50 里）；每升一环多两天。
  arcane_lock:
    name: [Arcane Lock, 秘法锁]
    level: 2
    school: abjuration
    classes: [wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [Until dispelled, 直到被解除]
    side: ally
    by_hand:
      - Spends 25 gp to lock a door or lid to all but chosen people or a password. Forcing or picking it is 10 harder.
      - 消耗 25 gp 锁住门或箱，仅指定者或口令可开；破坏或撬锁的 DC 加 10。
  arcanists_magic_aura:
    name: [Arcanist's Magic Aura, 奥术师的魔法灵光, 涅斯图魔法灵光]
    level: 2
    school: illusion
    classes: [wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [24 hours, 24 小时]
    side: ally
    by_hand:
      - Detection magic misreads a thing's aura or a creature's type. Thirty daily castings make it last.
      - 使侦测魔法误判物件的灵光或生物的类型；连续施放 30 天则长存。
  augury:
    name: [Augury, 卜筮术]
    level: 2
    school: divination
    classes: [cleric]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Self, 自身]
    components: VSM
    duration: [Instantaneous, 立即]
    ritual: true
    reach: self
    side: ally
    by_hand:
      - Tells whether a plan for the next half hour bodes well, ill, both or neither. Each repeat before a long rest adds a 25% risk of a random answer.
      - 得知半小时内某行动是吉、凶、兼有或皆无；长休前每多施一次，随机作答的几率加 25%。
  barkskin:
    name: [Barkskin, 树肤术]
    level: 2
    school: transmutation
    classes: [druid, ranger]
    range: [Touch, 触及]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    side: ally
    effects: [{gives: [bark_skinned], lasting: {rounds: 600}}]
  blindness_deafness:
    name: [Blindness/Deafness, 目盲术/耳聋术, 目盲术, 耳聋术]
    level: 2
    school: necromancy
    classes: [bard, cleric, sorcerer, wizard]
    range: [30 feet, 30 尺]
    components: V
    duration: [1 minute, 1 分钟]
    reach: near
    effects: [{save: {stat: con_save}, gives: [blinded], lasting: {rounds: 10, save_again: end}}]
    scaling: {targets: 1}
    ways:
      deafness:
        name: [deafness, 耳聋]
        effects: [{save: {stat: con_save}, gives: [deafened], lasting: {rounds: 10, save_again: end}}]
  blur:
    name: [Blur, 朦胧术]
    level: 2
    school: illusion
    classes: [sorcerer, wizard]
    range: [Self, 自身]
    components: V
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: self
    side: ally
    effects: [{gives: [blurred], lasting: {rounds: 10}}]
  branding_smite:
    name: [Branding Smite, 印记斩, 烙印斩]
    level: 2
    school: evocation
    classes: [paladin]
    cost: bonus
    range: [Self, 自身]
    components: V
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: self
    side: ally
    effects: [{gives: [poised_to_brand], lasting: {rounds: 10}}]
    scaling: {adds: {damage: {radiant: 1d6}}}
  calm_emotions:
    name: [Calm Emotions, 安定心神]
    level: 2
    school: enchantment
    classes: [bard, cleric]
    range: [60 feet, 60 尺]
    area: [20-foot radius, 半径 20 尺]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 8
    effects:
      - only: {kinds: [humanoid]}
        save: {stat: cha_save}
        gives: [placid]
        lasting: {rounds: 10, ends_on: [hurt, attacked]}
    ways:
      allies:
        name: [allies, 盟友]
        side: ally
        effects: [{only: {kinds: [humanoid]}, gives: [calmed], lasting: {rounds: 10}}]
    by_hand: [Seeing a friend harmed ends their calm too., 目睹同伴受伤也会使其不再平静。]
  continual_flame:
    name: [Continual Flame, 不灭明焰]
    level: 2
    school: evocation
    classes: [cleric, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [Until dispelled, 直到被解除]
    side: ally
    by_hand:
      - Spends 50 gp for a torch's light on an object, with no heat or fuel.
      - 消耗 50 gp，使物件燃起火把般的光，无热且不需燃料。
  darkness:
    name: [Darkness, 黑暗术]
    level: 2
    school: evocation
    classes: [sorcerer, warlock, wizard]
    range: [60 feet, 60 尺]
    area: [15-foot radius, 半径 15 尺]
    components: VM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 6
    by_hand:
      - Blackness that beats darkvision, ordinary light, and light spells up to level 2. It can ride on an object.
      - 黑暗视觉与普通光源均无法穿透，并解除 2 环及以下的光亮法术；可附于物件。
  darkvision:
    name: [Darkvision, 黑暗视觉]
    level: 2
    school: transmutation
    classes: [druid, ranger, sorcerer, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [8 hours, 8 小时]
    side: ally
    by_hand: [They see 60 feet in the dark., 获得 60 尺黑暗视觉。]
  detect_thoughts:
    name: [Detect Thoughts, 侦测思想]
    level: 2
    school: divination
    classes: [bard, sorcerer, wizard]
    range: [Self, 自身]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: self
    side: ally
    by_hand:
      - Finds minds within 30 feet and reads one's surface thoughts. Digging deeper is noticed, and a passed Wis save ends the spell.
      - 察觉 30 尺内的心智并读取其一的表层思想；深入探查会被发觉，对方感知豁免成功则法术结束。
  enhance_ability:
    name: [Enhance Ability, 强化属性]
    level: 2
    school: transmutation
    classes: [bard, cleric, druid, sorcerer]
    range: [Touch, 触及]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    side: ally
    scaling: {targets: 1}
    effects: [{gives: [bear_tough], temp_hp: 2d6, lasting: {rounds: 600}}]
    by_hand:
      - Advantage on one ability's checks. Con also gives 2d6 temporary HP; Str doubles their load; Dex makes 20-foot falls safe.
      - 一项属性的检定具有优势；体质另得 2d6 临时生命值，力量负重加倍，敏捷坠落 20 尺无伤。
  enlarge_reduce:
    name: [Enlarge/Reduce, 变巨术/缩小术, 变巨术, 缩小术]
    level: 2
    school: transmutation
    classes: [sorcerer, wizard]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: near
    side: ally
    effects: [{gives: [enlarged], lasting: {rounds: 10}}]
    ways:
      reduce:
        name: [reduce, 缩小]
        side: foe
        effects: [{save: {stat: con_save}, gives: [reduced], lasting: {rounds: 10}}]
  enthrall:
    name: [Enthrall, 注目术, 迷魂术]
    level: 2
    school: enchantment
    classes: [bard, warlock]
    range: [60 feet, 60 尺]
    components: VS
    duration: [1 minute, 1 分钟]
    reach: far
    targets: area
    effects: [{save: {stat: wis_save}, gives: [distracted], lasting: {rounds: 10}}]
    by_hand:
      - They still notice the caster as usual. Those in a fight save with advantage, and the uncharmable pass.
      - 察觉施法者本人不受影响；交战中豁免具有优势，免疫魅惑者自动成功。
  find_steed:
    name: [Find Steed, 召唤坐骑, 寻获坐骑]
    level: 2
    school: conjuration
    classes: [paladin]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [30 feet, 30 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: near
    side: ally
    by_hand:
      - A loyal spirit mount, such as a warhorse, with Int 6. It shares its rider's self-only spells and thoughts within a mile.
      - 得到忠诚的精魂坐骑（如战马，智力 6）；骑乘时共享仅对自身的法术，1 里内心灵相通。
  find_traps:
    name: [Find Traps, 寻找陷阱]
    level: 2
    school: divination
    classes: [cleric, druid, ranger]
    range: [120 feet, 120 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    side: ally
    by_hand:
      - Tells whether a trap is in sight and what sort of danger it is, but not where.
      - 得知视线内有无陷阱及其危险的大致性质，但不知位置。
  flame_blade:
    name: [Flame Blade, 火焰刀]
    level: 2
    school: evocation
    classes: [druid]
    cost: bonus
    range: [Self, 自身]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: self
    side: ally
    effects: [{gives: [wielding_flame], lasting: {rounds: 100}}]
    scaling: {every: 2, adds: {damage: {fire: 1d6}}}
    note:
      - "It lights 10 feet brightly and 10 dimly. If let go, a bonus action brings it back."
      - 发出 10 尺明亮光照及 10 尺微光；脱手后可用附赠动作唤回。
  flaming_sphere:
    name: [Flaming Sphere, 炽焰法球]
    level: 2
    school: conjuration
    classes: [druid, wizard]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    effects:
      - {gives: [by_the_sphere], lasting: {rounds: 10, ends_on: [moves]}}
      - {to: self, gives: [steering_flame], lasting: {rounds: 10}}
    scaling: {adds: {damage: {fire: 1d6}}}
    note: [It sheds light and ignites loose things., 发出光亮，并点燃无人持用的可燃物。]
    by_hand: [It burns only whoever is beside it now., 只灼烧当前在它旁边的生物。]
  gentle_repose:
    name: [Gentle Repose, 遗体防腐]
    level: 2
    school: necromancy
    classes: [cleric, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [10 days, 10 天]
    ritual: true
    side: ally
    by_hand:
      - A corpse neither rots nor rises as undead, and these days do not count against raising it.
      - 尸体不腐、不会化为不死生物，这段时间也不计入复活时限。
  gust_of_wind:
    name: [Gust of Wind, 造风术]
    level: 2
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
    effects: [{save: {stat: str_save}, moves: away}]
    by_hand:
      - Roll again for whoever later starts a turn in it. Going upwind costs double; gas and flames blow out. A bonus action turns it.
      - 此后在风中开始回合者再作豁免；逆风移动消耗加倍，气体与火苗被吹散；附赠动作可转向。
  heat_metal:
    name: [Heat Metal, 灼热金属]
    level: 2
    school: transmutation
    classes: [bard, druid]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    effects:
      - {damage: {fire: 2d8}}
      - {save: {stat: con_save}, gives: [scorched], lasting: {until: own_start}}
      - {to: self, gives: [heating_metal], lasting: {rounds: 10}}
    scaling: {adds: {damage: {fire: 1d8}}}
    by_hand:
      - Needs metal that they hold or wear, and stays with that object. On a failed save they drop it if they can, which spares them the disadvantage.
      - 目标须持握或穿着金属物，法术固定于该物；豁免失败时能丢则丢，丢掉便无劣势。
  hold_person:
    name: [Hold Person, 人类定身术]
    level: 2
    school: enchantment
    classes: [bard, cleric, druid, sorcerer, warlock, wizard]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    effects:
      - only: {kinds: [humanoid]}
        save: {stat: wis_save}
        gives: [paralyzed]
        lasting: {rounds: 10, save_again: end}
    scaling: {targets: 1}
  invisibility:
    name: [Invisibility, 隐形术]
    level: 2
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    side: ally
    effects: [{gives: [invisible], lasting: {rounds: 600, ends_on: [attacks, casts]}}]
    scaling: {targets: 1}
  knock:
    name: [Knock, 敲击术]
    level: 2
    school: transmutation
    classes: [bard, sorcerer, wizard]
    range: [60 feet, 60 尺]
    components: V
    duration: [Instantaneous, 立即]
    reach: far
    side: ally
    by_hand:
      - Opens one lock or bar, or lifts Arcane Lock for 10 minutes. The bang carries 300 feet.
      - 打开一道锁或门闩，或压制秘法锁 10 分钟；响声传出 300 尺。
  lesser_restoration:
    name: [Lesser Restoration, 次级复原术]
    level: 2
    school: abjuration
    classes: [bard, cleric, druid, paladin, ranger]
    range: [Touch, 触及]
    components: VS
    duration: [Instantaneous, 立即]
    side: ally
    effects: [{removes: [paralyzed, blinded, poisoned, diseased, infected, deafened], only_one: true}]
  levitate:
    name: [Levitate, 浮空术]
    level: 2
    school: transmutation
    classes: [sorcerer, wizard]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - Up to 500 pounds floats, raised or lowered 20 feet a turn, and lands softly. The unwilling get a Con save.
      - 至多 500 磅的目标浮空，每回合可升降 20 尺，结束时缓缓落地；不自愿者可作体质豁免。
  locate_animals_or_plants:
    name: [Locate Animals or Plants, 动植物定位术]
    level: 2
    school: divination
    classes: [bard, druid, ranger]
    range: [Self, 自身]
    components: VSM
    duration: [Instantaneous, 立即]
    ritual: true
    reach: self
    side: ally
    by_hand:
      - Tells the way and distance to the nearest beast or plant of a named kind within 5 miles.
      - 得知 5 里内最近的某种野兽或植物的方向与距离。
  locate_object:
    name: [Locate Object, 物件定位术]
    level: 2
    school: divination
    classes: [bard, cleric, druid, paladin, ranger, wizard]
    range: [Self, 自身]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: self
    side: ally
    by_hand:
      - Points to a known object, or the nearest of a kind, within 1,000 feet. Lead blocks it.
      - 指出 1000 尺内某件熟悉物品或最近同类物品的方向；铅可阻挡。
  magic_mouth:
    name: [Magic Mouth, 魔嘴术]
    level: 2
    school: illusion
    classes: [bard, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [Until dispelled, 直到被解除]
    ritual: true
    reach: near
    side: ally
    by_hand:
      - Spends 10 gp. An object speaks 25 words when something chosen is seen or heard within 30 feet.
      - 消耗 10 gp；30 尺内出现指定的景象或声音时，物件说出 25 词的留言。
  magic_weapon:
    name: [Magic Weapon, 魔化武器]
    level: 2
    school: transmutation
    classes: [paladin, wizard]
    cost: bonus
    range: [Touch, 触及]
    components: VS
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    side: ally
    effects: [{gives: [magically_armed], lasting: {rounds: 600}}]
  mirror_image:
    name: [Mirror Image, 镜影术]
    level: 2
    school: illusion
    classes: [sorcerer, warlock, wizard]
    range: [Self, 自身]
    components: VS
    duration: [1 minute, 1 分钟]
    reach: self
    side: ally
    effects: [{gives: [mirrored], lasting: {rounds: 10}}]
  misty_step:
    name: [Misty Step, 迷踪步]
    level: 2
    school: conjuration
    classes: [sorcerer, warlock, wizard]
    cost: bonus
    range: [Self, 自身]
    components: V
    duration: [Instantaneous, 立即]
    reach: self
    side: ally
    effects: [{moves: free}]
  moonbeam:
    name: [Moonbeam, 月华之光]
    level: 2
    school: evocation
    classes: [druid]
    range: [120 feet, 120 尺]
    area: [cylinder of 5-foot radius, 半径 5 尺柱状]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 2
    effects:
      - {gives: [moonlit], lasting: {rounds: 10, ends_on: [moves]}}
      - {to: self, gives: [steering_moonlight], lasting: {rounds: 10}}
    scaling: {adds: {damage: {radiant: 1d10}}}
    by_hand:
      - "Moving the beam frees those it leaves. Shapechangers save with disadvantage, and revert if they fail."
      - 光柱移开后，原处的生物不再受影响。变形生物豁免具有劣势，失败则现出原形。
  pass_without_trace:
    name: [Pass Without Trace, 行动无踪]
    level: 2
    school: abjuration
    classes: [druid, ranger]
    range: [Self, 自身]
    area: [30-foot radius, 半径 30 尺]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: near
    targets: area
    side: ally
    effects: [{gives: [veiled], lasting: {rounds: 600}}]
    by_hand:
      - Only while within 30 feet of the caster. They leave no tracks.
      - 须待在施法者 30 尺内；不留任何足迹。
  prayer_of_healing:
    name: [Prayer of Healing, 治疗祷言]
    level: 2
    school: evocation
    classes: [cleric]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [30 feet, 30 尺]
    components: V
    duration: [Instantaneous, 立即]
    reach: near
    targets: 6
    side: ally
    effects: [{only: {except_kinds: [undead, construct]}, heal: 2d8 + mod}]
    scaling: {adds: {heal: 1d8}}
  protection_from_poison:
    name: [Protection from Poison, 防护毒素]
    level: 2
    school: abjuration
    classes: [cleric, druid, paladin, ranger]
    range: [Touch, 触及]
    components: VS
    duration: [1 hour, 1 小时]
    side: ally
    effects: [{removes: [poisoned], gives: [poison_warded], lasting: {rounds: 600}}]
  ray_of_enfeeblement:
    name: [Ray of Enfeeblement, 衰弱射线]
    level: 2
    school: necromancy
    classes: [warlock, wizard]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    attack: ranged
    effects: [{gives: [enfeebled], lasting: {rounds: 10, save_again: end, save: con_save}}]
  rope_trick:
    name: [Rope Trick, 魔绳术]
    level: 2
    school: transmutation
    classes: [wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [1 hour, 1 小时]
    side: ally
    by_hand:
      - A rope rises to a hidden pocket for eight. They can look out, and no attack or spell crosses.
      - 绳索升向可容八人的隐秘空间；里面看得见外面，攻击与法术不能穿过。
  scorching_ray:
    name: [Scorching Ray, 灼热射线]
    level: 2
    school: evocation
    classes: [sorcerer, wizard]
    range: [120 feet, 120 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    times: 3
    attack: ranged
    effects: [{damage: {fire: 2d6}}]
    scaling: {times: 1}
  see_invisibility:
    name: [See Invisibility, 识破隐形]
    level: 2
    school: divination
    classes: [bard, sorcerer, wizard]
    range: [Self, 自身]
    components: VSM
    duration: [1 hour, 1 小时]
    reach: self
    side: ally
    by_hand: [The caster sees what is invisible or ethereal., 施法者能看见隐形及以太位面的事物。]
  shatter:
    name: [Shatter, 粉碎音波]
    level: 2
    school: evocation
    classes: [bard, sorcerer, warlock, wizard]
    range: [60 feet, 60 尺]
    area: [10-foot radius, 半径 10 尺]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    catches: 4
    effects: [{save: {stat: con_save, halves: true}, damage: {thunder: 3d8}}]
    scaling: {adds: {damage: {thunder: 1d8}}}
    by_hand:
      - Creatures of stone, crystal or metal save with disadvantage. Loose ordinary objects are damaged too.
      - 石、晶体或金属构成的生物豁免具有劣势；无人持用的普通物件也受伤害。
  silence:
    name: [Silence, 沉默术]
    level: 2
    school: illusion
    classes: [bard, cleric, ranger]
    range: [120 feet, 120 尺]
    area: [20-foot radius, 半径 20 尺]
    components: VS
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    ritual: true
    reach: far
    targets: area
    catches: 8
    effects: [{gives: [silenced], lasting: {rounds: 100, ends_on: [moves]}}]
    by_hand: [Spells that need no words can still be cast there., 不需言语的法术仍可在其中施放。]
  spider_climb:
    name: [Spider Climb, 蛛行术]
    level: 2
    school: transmutation
    classes: [sorcerer, warlock, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    side: ally
    by_hand:
      - They walk on walls and ceilings at full speed, hands free.
      - 可全速在墙壁与天花板上行走，无需用手。
  spike_growth:
    name: [Spike Growth, 荆棘丛生]
    level: 2
    school: transmutation
    classes: [druid, ranger]
    range: [150 feet, 150 尺]
    area: [20-foot radius, 半径 20 尺]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 8
    effects: [{gives: [among_spikes], lasting: {rounds: 100}}]
    note: [The way out is taken to be 20 feet., 走出该区域按 20 尺计。]
  spiritual_weapon:
    name: [Spiritual Weapon, 灵体武器]
    level: 2
    school: evocation
    classes: [cleric]
    cost: bonus
    range: [60 feet, 60 尺]
    components: VS
    duration: [1 minute, 1 分钟]
    reach: far
    attack: melee
    effects:
      - {damage: {force: 1d8 + mod}}
      - {"on": always, to: self, gives: [spirit_armed], lasting: {rounds: 10}}
    scaling: {every: 2, adds: {damage: {force: 1d8}}}
  suggestion:
    name: [Suggestion, 暗示术]
    level: 2
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    range: [30 feet, 30 尺]
    components: VM
    duration: [Up to 8 hours, 至多 8 小时]
    concentration: true
    reach: near
    effects:
      - {only: {open_to: charmed}, save: {stat: wis_save}, gives: [swayed], lasting: {rounds: 4800, ends_on: [hurt]}}
    by_hand:
      - "They follow one reasonable-sounding request that they understand, until it is done or the caster's side harms them. The uncharmable are immune."
      - 目标照办一个听得懂且貌似合理的建议，直到办完或被施法者一方伤害；免疫魅惑者不受影响。
  warding_bond:
    name: [Warding Bond, 守护之链]
    level: 2
    school: abjuration
    classes: [cleric]
    range: [Touch, 触及]
    components: VSM
    duration: [1 hour, 1 小时]
    side: ally
    effects: [{gives: [bonded], lasting: {rounds: 600, ends_on: [giver_down]}}]
    others: true
    by_hand: [It ends if the two are 60 feet apart., 两人相距超过 60 尺即结束。]
  web:
    name: [Web, 蛛网术]
    level: 2
    school: conjuration
    classes: [sorcerer, wizard]
    range: [60 feet, 60 尺]
    area: [20-foot cube, 20 尺立方]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: far
    targets: area
    catches: 6
    effects: [{gives: [in_webs], lasting: {rounds: 600, ends_on: [moves]}}]
    by_hand: ["Fire burns it away, for 2d4 to those in it.", 火可烧毁蛛网，并对其中的生物造成 2d4 伤害。]
  zone_of_truth:
    name: [Zone of Truth, 诚实之域]
    level: 2
    school: enchantment
    classes: [bard, cleric, paladin]
    range: [60 feet, 60 尺]
    area: [15-foot radius, 半径 15 尺]
    components: VS
    duration: [10 minutes, 10 分钟]
    reach: far
    targets: area
    catches: 6
    by_hand:
      - Each turn inside takes a Cha save; who fails cannot lie there, though they may evade. The caster knows who failed.
      - 区域内每回合作魅力豁免，失败者在其中不能说谎，但可回避；施法者知道谁失败。
  animate_dead:
    name: [Animate Dead, 操纵死尸, 活化死尸]
    level: 3
    school: necromancy
    classes: [cleric, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [10 feet, 10 尺]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    by_hand:
      - Raises a skeleton or zombie, ordered by a bonus action for a day, or renews control of four. Each higher slot adds two.
      - 唤起一具骷髅或僵尸，一天内以附赠动作指挥，或续控四具；每升一环多两具。
  beacon_of_hope:
    name: [Beacon of Hope, 希望信标]
    level: 3
    school: abjuration
    classes: [cleric]
    range: [30 feet, 30 尺]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: near
    targets: area
    side: ally
    effects: [{gives: [hopeful], lasting: {rounds: 10}}]
    by_hand: [They also have advantage on death saves., 死亡豁免也具有优势。]
  bestow_curse:
    name: [Bestow Curse, 降咒]
    level: 3
    school: necromancy
    classes: [bard, cleric, wizard]
    range: [Touch, 触及]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    effects: [{save: {stat: wis_save}, gives: [accursed], lasting: {rounds: 10}}]
    by_hand:
      - "Pick one: disadvantage with one ability; or on attacks at the caster; a Wis save each turn to act; or 1d8 more necrotic from the caster. Slot 4: 10 minutes; 5: 8 hours, unconcentrated; 7: a day; 9: for good."
      - 择一：某属性的检定与豁免劣势；攻击施法者劣势；每回合过感知豁免才能行动；受施法者伤害时多 1d8 暗蚀。4 环 10 分钟；5 环 8 小时且免专注；7 环一天；9 环永久。
  blink:
    name: [Blink, 闪现术]
    level: 3
    school: transmutation
    classes: [sorcerer, wizard]
    range: [Self, 自身]
    components: VS
    duration: [1 minute, 1 分钟]
    reach: self
    side: ally
    by_hand:
      - "Roll a d20 as each of the caster's turns ends: on 11+ they are ethereal until the next, and return within 10 feet."
      - 施法者每回合结束时掷 d20，11 及以上则遁入以太位面，下回合开始时在 10 尺内返回。
  call_lightning:
    name: [Call Lightning, 召雷术]
    level: 3
    school: conjuration
    classes: [druid]
    range: [120 feet, 120 尺]
    area: [5-foot radius, 半径 5 尺]
    components: VS
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 2
    effects:
      - {save: {stat: dex_save, halves: true}, damage: {lightning: 3d10}}
      - {to: self, gives: [storm_calling], lasting: {rounds: 100}}
    scaling: {adds: {damage: {lightning: 1d10}}}
    by_hand:
      - Needs room overhead for the cloud. In a real storm, add 1d10.
      - 头顶须有容纳雷云的空间；在真正的暴风雨中伤害加 1d10。
  clairvoyance:
    name: [Clairvoyance, 鹰眼术]
    level: 3
    school: divination
    classes: [bard, cleric, sorcerer, wizard]
    cost: long
    casting_time: [10 minutes, 10 分钟]
    range: [1 mile, 1 里]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - An invisible sensor at a known or obvious spot lets the caster see or hear there. An action swaps the sense.
      - 在熟悉或显而易见的地点放置隐形探测器，可看或听；用动作切换。
  conjure_animals:
    name: [Conjure Animals, 召唤动物, 咒唤兽群]
    level: 3
    school: conjuration
    classes: [druid, ranger]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - "Summons obedient beasts: one of challenge 2, two of 1, four of 1/2 or eight of 1/4. Twice as many from slot 5, thrice from 7, four times from 9."
      - 召来听命的野兽：挑战等级 2 一只、1 两只、1/2 四只或 1/4 八只；5、7、9 环时数量为二、三、四倍。
  counterspell:
    name: [Counterspell, 法术反制]
    level: 3
    school: abjuration
    classes: [sorcerer, warlock, wizard]
    cost: reaction
    range: [60 feet, 60 尺]
    components: S
    duration: [Instantaneous, 立即]
    reach: far
    when: casting
    effects: [{dispels: casting}]
  create_food_and_water:
    name: [Create Food and Water, 造粮术]
    level: 3
    school: conjuration
    classes: [cleric, paladin]
    range: [30 feet, 30 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: near
    side: ally
    by_hand:
      - A day's plain food and water for fifteen people or five mounts. The food spoils in a day.
      - 造出十五人或五匹坐骑一天的清淡饮食；食物一天后变质。
  daylight:
    name: [Daylight, 昼明术]
    level: 3
    school: evocation
    classes: [cleric, druid, paladin, ranger, sorcerer]
    range: [60 feet, 60 尺]
    area: [60-foot radius, 半径 60 尺]
    components: VS
    duration: [1 hour, 1 小时]
    reach: far
    side: ally
    by_hand:
      - Bright light, and 60 feet more of dim, on a spot or object. It ends darkness spells up to level 3.
      - 地点或物件发出明亮光照，外加 60 尺微光；解除 3 环及以下的黑暗法术。
  dispel_magic:
    name: [Dispel Magic, 解除魔法]
    level: 3
    school: abjuration
    classes: [bard, cleric, druid, paladin, sorcerer, warlock, wizard]
    range: [120 feet, 120 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    effects: [{dispels: lasting}]
    note: [It works on objects and places too., 对物件与地点同样有效。]
  fear:
    name: [Fear, 恐惧术]
    level: 3
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    range: [Self, 自身]
    area: [30-foot cone, 30 尺锥状]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: near
    targets: area
    catches: 6
    effects: [{save: {stat: wis_save}, gives: [frightened, routed], lasting: {rounds: 10}}]
    by_hand:
      - "They drop what they hold and Dash away each turn, saving again whenever they end one out of the caster's sight."
      - 目标丢下手中物品，每回合疾走逃离；回合结束时若看不见施法者可再豁免。
  fireball:
    name: [Fireball, 火球术]
    level: 3
    school: evocation
    classes: [sorcerer, wizard]
    range: [150 feet, 150 尺]
    area: [20-foot radius, 半径 20 尺]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    catches: 8
    effects: [{save: {stat: dex_save, halves: true}, damage: {fire: 8d6}}]
    scaling: {adds: {damage: {fire: 1d6}}}
    note: [Loose things that burn catch fire., 无人持用的可燃物会着火。]
  fly:
    name: [Fly, 飞行术]
    level: 3
    school: transmutation
    classes: [sorcerer, warlock, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    side: ally
    effects: [{gives: [aloft], lasting: {rounds: 100}}]
    scaling: {targets: 1}
    by_hand:
      - They fly 60 feet a turn, and fall if it ends in mid-air.
      - 获得 60 尺飞行速度；法术在空中结束则坠落。
  gaseous_form:
    name: [Gaseous Form, 气化形体]
    level: 3
    school: transmutation
    classes: [sorcerer, warlock, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    side: ally
    effects: [{gives: [misty], lasting: {rounds: 600}}]
    by_hand:
      - As mist they fly 10 feet and seep through cracks, but cannot attack, cast or handle things. It ends at 0 HP.
      - 化为雾气，飞行 10 尺并可穿过缝隙，但不能攻击、施法或操作物品；生命值归零时结束。
  glyph_of_warding:
    name: [Glyph of Warding, 守卫刻文, 守卫符文]
    level: 3
    school: abjuration
    classes: [bard, cleric, wizard]
    cost: long
    casting_time: [1 hour, 1 小时]
    range: [Touch, 触及]
    components: VSM
    duration: [Until dispelled, 直到被解除]
    reach: near
    targets: area
    effects: [{save: {stat: dex_save, halves: true}, damage: {fire: 5d8}}]
    scaling: {adds: {damage: {fire: 1d8}}}
    by_hand:
      - "Spends 200 gp on a hidden trap. It looses a stored spell of up to this slot, or 5d8 (+1d8 a higher slot) of acid, cold, fire, lightning or thunder within 20 feet, Dex save for half."
      - 消耗 200 gp 设下隐蔽陷阱：释放所存法术（不高于所用环阶），或对 20 尺内造成 5d8（每升一环加 1d8）强酸、寒冷、火焰、闪电或雷鸣伤害，敏捷豁免减半。
  haste:
    name: [Haste, 加速术]
    level: 3
    school: transmutation
    classes: [sorcerer, wizard]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: near
    side: ally
    effects: [{gives: [hasted], lasting: {rounds: 10}}]
    by_hand:
      - "In place of the extra attack they may Dash, Disengage, Hide or use an object."
      - 额外的那次攻击可改为疾走、撤离、躲藏或使用物件。
  hypnotic_pattern:
    name: [Hypnotic Pattern, 催眠图纹]
    level: 3
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    range: [120 feet, 120 尺]
    area: [30-foot cube, 30 尺立方]
    components: SM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 8
    effects:
      - {save: {stat: wis_save}, gives: [charmed], lasting: {rounds: 10, ends_on: [hurt, woken]}}
      - only: {with_condition: charmed, failed_by: 1}
        gives: [entranced]
        lasting: {rounds: 10, ends_on: [hurt, woken]}
  lightning_bolt:
    name: [Lightning Bolt, 闪电束]
    level: 3
    school: evocation
    classes: [sorcerer, wizard]
    range: [Self, 自身]
    area: [100-foot line, 100 尺线状]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    catches: 5
    effects: [{save: {stat: dex_save, halves: true}, damage: {lightning: 8d6}}]
    scaling: {adds: {damage: {lightning: 1d6}}}
    note: [Loose things that burn catch fire., 无人持用的可燃物会着火。]
  magic_circle:
    name: [Magic Circle, 防护法阵]
    level: 3
    school: abjuration
    classes: [cleric, paladin, warlock, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [10 feet, 10 尺]
    area: [cylinder of 10-foot radius, 半径 10 尺柱状]
    components: VSM
    duration: [1 hour, 1 小时]
    side: ally
    by_hand:
      - Spends 100 gp to keep out, or in, celestials, elementals, fey, fiends or undead. They attack across it with disadvantage, cannot charm, frighten or possess, and need a Cha save to teleport past. Each higher slot adds an hour.
      - 消耗 100 gp，挡住或困住天界生物、元素、精类、邪魔或不死生物；其隔阵攻击劣势，不能魅惑、恐慌或附身，传送穿越须过魅力豁免。每升一环多一小时。
  major_image:
    name: [Major Image, 高等幻影]
    level: 3
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    range: [120 feet, 120 尺]
    area: [20-foot cube, 20 尺立方]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - A moving image with sound, smell and warmth. Touch, or Investigation against the spell DC, exposes it. From slot 6 it is permanent.
      - 带声音、气味与温度的活动幻象；触碰或调查检定（对抗法术 DC）可识破；6 环起永久存在。
  mass_healing_word:
    name: [Mass Healing Word, 群体治愈真言]
    level: 3
    school: evocation
    classes: [cleric]
    cost: bonus
    range: [60 feet, 60 尺]
    components: V
    duration: [Instantaneous, 立即]
    reach: far
    targets: 6
    side: ally
    effects: [{only: {except_kinds: [undead, construct]}, heal: 1d4 + mod}]
    scaling: {adds: {heal: 1d4}}
  meld_into_stone:
    name: [Meld Into Stone, 融身入石]
    level: 3
    school: transmutation
    classes: [cleric, druid]
    range: [Touch, 触及]
    components: VS
    duration: [8 hours, 8 小时]
    ritual: true
    reach: self
    side: ally
    ways: {mishap: {name: [mishap, 意外], effects: [{damage: {bludgeoning: 6d6}}]}}
    by_hand:
      - "The caster hides inside stone, blind and half deaf. Breaking it throws them out prone with 6d6 bludgeoning, or 50 if it is destroyed."
      - 施法者藏入石中，看不见且听不清；石头破损则被逐出倒地并受 6d6 钝击伤害，全毁则受 50。
  nondetection:
    name: [Nondetection, 回避侦测]
    level: 3
    school: abjuration
    classes: [bard, ranger, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [8 hours, 8 小时]
    side: ally
    by_hand:
      - Spends 25 gp to hide a creature, object or small place from divination and scrying.
      - 消耗 25 gp，使生物、物件或一小块地方不被预言与探知魔法察觉。
  phantom_steed:
    name: [Phantom Steed, 魅影驹]
    level: 3
    school: illusion
    classes: [wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [30 feet, 30 尺]
    components: VS
    duration: [1 hour, 1 小时]
    ritual: true
    reach: near
    side: ally
    by_hand:
      - A saddled riding horse with a speed of 100 feet, or 10 miles an hour. Any damage ends it.
      - 一匹带鞍的乘用马，速度 100 尺，时行 10 里；受到伤害即结束。
  plant_growth:
    name: [Plant Growth, 植物滋长]
    level: 3
    school: transmutation
    classes: [bard, druid, ranger]
    range: [150 feet, 150 尺]
    area: [100-foot radius, 半径 100 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    targets: area
    effects: [{gives: [overgrown], lasting: {ends_on: [moves]}}]
    note:
      - "Cast over 8 hours instead, it doubles a year's harvest for half a mile."
      - 改用 8 小时施放，可使半里内一年的收成翻倍。
  protection_from_energy:
    name: [Protection From Energy, 防护能量, 防护能量伤害]
    level: 3
    school: abjuration
    classes: [cleric, druid, ranger, sorcerer, wizard]
    range: [Touch, 触及]
    components: VS
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    side: ally
    effects: [{gives: [fire_warded], lasting: {rounds: 600}}]
    ways:
      acid: {name: [acid, 强酸], effects: [{gives: [acid_warded], lasting: {rounds: 600}}]}
      cold: {name: [cold, 寒冷], effects: [{gives: [cold_warded], lasting: {rounds: 600}}]}
      lightning: {name: [lightning, 闪电], effects: [{gives: [lightning_warded], lasting: {rounds: 600}}]}
      thunder: {name: [thunder, 雷鸣], effects: [{gives: [thunder_warded], lasting: {rounds: 600}}]}
  remove_curse:
    name: [Remove Curse, 移除诅咒]
    level: 3
    school: abjuration
    classes: [cleric, paladin, warlock, wizard]
    range: [Touch, 触及]
    components: VS
    duration: [Instantaneous, 立即]
    side: ally
    effects: [{removes: [accursed, mummy_rot, lycanthropy]}]
    note:
      - "Lifts any other curse too. A cursed item stays cursed, but lets its owner go."
      - 也解除其他诅咒；被诅咒的物品本身不变，但与主人的同调断开。
  revivify:
    name: [Revivify, 回生术]
    level: 3
    school: necromancy
    classes: [cleric, paladin]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    effects: [{life: revives}]
    note:
      - "Spends 300 gp of diamonds, within a minute of death. It mends no lost limb or old age."
      - 消耗 300 gp 钻石，须在死后一分钟内；不能补回肢体，对老死无效。
  sending:
    name: [Sending, 短讯术]
    level: 3
    school: evocation
    classes: [bard, cleric, wizard]
    range: [Unlimited, 无限]
    components: VSM
    duration: [1 round, 1 轮]
    reach: far
    side: ally
    by_hand:
      - Sends 25 words to someone familiar, who may answer. Between planes it fails 5% of the time.
      - 向熟悉的生物发送 25 词，对方可回复；跨位面时有 5% 几率失败。
  sleet_storm:
    name: [Sleet Storm, 雪雨暴]
    level: 3
    school: conjuration
    classes: [druid, sorcerer, wizard]
    range: [150 feet, 150 尺]
    area: [cylinder of 40-foot radius, 半径 40 尺柱状]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    effects: [{gives: [in_sleet], lasting: {rounds: 10, ends_on: [moves]}}]
    by_hand:
      - It blocks sight and douses flames. Concentrating there takes a Con save each turn.
      - 遮蔽视线并浇灭火焰；在其中维持专注须每回合进行体质豁免。
  slow:
    name: [Slow, 缓慢术]
    level: 3
    school: transmutation
    classes: [sorcerer, wizard]
    range: [120 feet, 120 尺]
    area: [40-foot cube, 40 尺立方]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: 6
    effects: [{save: {stat: wis_save}, gives: [slowed], lasting: {rounds: 10, save_again: end}}]
    by_hand:
      - "On a d20 of 11+, an action's spell takes them two turns."
      - 掷 d20 得 11 或以上时，需一个动作的法术要两回合才能施放。
  speak_with_dead:
    name: [Speak with Dead, 死者交谈]
    level: 3
    school: necromancy
    classes: [bard, cleric]
    range: [10 feet, 10 尺]
    components: VSM
    duration: [10 minutes, 10 分钟]
    side: ally
    by_hand:
      - A corpse with a mouth answers five questions from what it knew, and may lie to enemies. Once in ten days.
      - 有嘴的尸体凭生前所知回答五个问题，对敌人可能说谎；十天一次。
  speak_with_plants:
    name: [Speak with Plants, 植物交谈]
    level: 3
    school: transmutation
    classes: [bard, druid, ranger]
    range: [Self, 自身]
    area: [30-foot radius, 半径 30 尺]
    components: VS
    duration: [10 minutes, 10 分钟]
    reach: self
    side: ally
    by_hand:
      - Plants tell of the past day, and will open or tangle the ground. They can release someone from Entangle.
      - 植物讲述近一天的见闻，可让路或形成困难地形，也能放开被纠缠术困住者。
  spirit_guardians:
    name: [Spirit Guardians, 灵体卫士]
    level: 3
    school: conjuration
    classes: [cleric]
    range: [Self, 自身]
    area: [15-foot radius, 半径 15 尺]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: self
    side: ally
    effects: [{gives: [spirit_guarded], lasting: {rounds: 100}}]
    scaling: {adds: {damage: {radiant: 1d8}}}
    by_hand:
      - Foes also save on first coming near in a turn. An evil caster's damage is necrotic.
      - 敌人在一回合中首次靠近时也须豁免。邪恶施法者造成的是暗蚀伤害。
  stinking_cloud:
    name: [Stinking Cloud, 臭云术]
    level: 3
    school: conjuration
    classes: [bard, sorcerer, wizard]
    range: [90 feet, 90 尺]
    area: [20-foot radius, 半径 20 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 8
    effects: [{gives: [in_stench], lasting: {rounds: 10, ends_on: [moves]}}]
    by_hand: ["It blocks sight, and wind clears it.", 遮蔽视线，风可将其吹散。]
  tiny_hut:
    name: [Tiny Hut, 小屋术, 李欧蒙小屋]
    level: 3
    school: evocation
    classes: [bard, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Self, 自身]
    area: [10-foot radius, 半径 10 尺]
    components: VSM
    duration: [8 hours, 8 小时]
    ritual: true
    reach: self
    side: ally
    by_hand:
      - A snug dome for ten, opaque from outside, bars other creatures, things and spells. It ends if the caster leaves.
      - 可容十人的舒适穹顶，外面看不进来，阻挡其他生物、物件与法术；施法者离开即结束。
  tongues:
    name: [Tongues, 巧言术]
    level: 3
    school: divination
    classes: [bard, cleric, sorcerer, warlock, wizard]
    range: [Touch, 触及]
    components: VM
    duration: [1 hour, 1 小时]
    side: ally
    by_hand:
      - They understand all speech, and anyone with a language understands them.
      - 目标听得懂任何语言，懂语言的生物也都听得懂目标。
  vampiric_touch:
    name: [Vampiric Touch, 吸血鬼之触]
    level: 3
    school: necromancy
    classes: [warlock, wizard]
    range: [Self, 自身]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    attack: melee
    effects:
      - {damage: {necrotic: 3d6}, heals_user: half}
      - {"on": always, to: self, gives: [life_draining], lasting: {rounds: 10}}
    scaling: {adds: {damage: {necrotic: 1d6}}}
  water_breathing:
    name: [Water Breathing, 水下呼吸]
    level: 3
    school: transmutation
    classes: [druid, ranger, sorcerer, wizard]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [24 hours, 24 小时]
    ritual: true
    reach: near
    targets: 10
    side: ally
    by_hand: [They can breathe water as well as air., 目标在水中也能呼吸。]
  water_walk:
    name: [Water Walk, 水上行走]
    level: 3
    school: transmutation
    classes: [cleric, druid, ranger, sorcerer]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [1 hour, 1 小时]
    ritual: true
    reach: near
    targets: 10
    side: ally
    by_hand:
      - Any liquid bears them like ground, and anyone under it bobs up. Lava still burns.
      - 可在任何液面上如履平地，没入者会浮上来；岩浆依然灼人。
  wind_wall:
    name: [Wind Wall, 风墙术]
    level: 3
    school: evocation
    classes: [druid, ranger]
    range: [120 feet, 120 尺]
    area: [wall up to 50 feet long, 至多 50 尺长的墙]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    effects: [{save: {stat: str_save, halves: true}, damage: {bludgeoning: 3d8}}]
    by_hand:
      - The wall then stops arrows, bolts, gases, and fliers that are Small or less.
      - 此后风墙挡住箭矢、气体及小型以下的飞行生物。
