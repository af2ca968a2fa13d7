spells:
  acid_splash:
    name: [Acid Splash, 酸液飞溅]
    level: 0
    school: conjuration
    classes: [sorcerer, wizard]
    range: [60 feet, 60 尺]
    area: [two within 5 feet of each other, 相距 5 尺内的两个目标]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    targets: 2
    effects: [{save: {stat: dex_save}, damage: {acid: 1d6}}]
    scaling: {adds: {damage: {acid: 1d6}}}
  chill_touch:
    name: [Chill Touch, 冻寒之触, 颤栗之触]
    level: 0
    school: necromancy
    classes: [sorcerer, warlock, wizard]
    range: [120 feet, 120 尺]
    components: VS
    duration: [1 round, 1 轮]
    reach: far
    attack: ranged
    effects:
      - {damage: {necrotic: 1d8}, gives: [grave_chilled], lasting: {until: own_start}}
      - {only: {kinds: [undead]}, gives: [cowed], lasting: {until: own_end}}
    scaling: {adds: {damage: {necrotic: 1d8}}}
  dancing_lights:
    name: [Dancing Lights, 舞光术]
    level: 0
    school: evocation
    classes: [bard, sorcerer, wizard]
    range: [120 feet, 120 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - Four floating lights, each dim out to 10 feet. A bonus action moves them 60 feet.
      - 四团浮光，各发出 10 尺微光；附赠动作可移动 60 尺。
  druidcraft:
    name: [Druidcraft, 德鲁伊伎俩]
    level: 0
    school: transmutation
    classes: [druid]
    range: [30 feet, 30 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: near
    side: ally
    by_hand:
      - "A small trick of nature: tomorrow's weather, a bud opened, a scent, a candle lit or put out."
      - 自然小把戏：预报天气、催开花苞、散发气味、点燃或熄灭小火。
  eldritch_blast:
    name: [Eldritch Blast, 魔能爆]
    level: 0
    school: evocation
    classes: [warlock]
    range: [120 feet, 120 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    attack: ranged
    effects: [{damage: {force: 1d10}}]
    scaling: {times: 1}
  fire_bolt:
    name: [Fire Bolt, 火焰箭]
    level: 0
    school: evocation
    classes: [sorcerer, wizard]
    range: [120 feet, 120 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    attack: ranged
    effects: [{damage: {fire: 1d10}}]
    scaling: {adds: {damage: {fire: 1d10}}}
    note: [Loose things that burn catch fire., 无人持用的可燃物会着火。]
  guidance:
    name: [Guidance, 神导术]
    level: 0
    school: divination
    classes: [cleric, druid]
    range: [Touch, 触及]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    side: ally
    effects: [{gives: [guided], lasting: {rounds: 10}}]
  light:
    name: [Light, 光亮术]
    level: 0
    school: evocation
    classes: [bard, cleric, sorcerer, wizard]
    range: [Touch, 触及]
    components: VM
    duration: [1 hour, 1 小时]
    side: ally
    by_hand:
      - An object gives 20 feet of bright light and 20 of dim. A foe who holds it avoids this with a Dex save.
      - 一件物品发出 20 尺明亮光照及 20 尺微光；持有它的敌人可用敏捷豁免避开。
  mage_hand:
    name: [Mage Hand, 法师之手]
    level: 0
    school: conjuration
    classes: [bard, sorcerer, warlock, wizard]
    range: [30 feet, 30 尺]
    components: VS
    duration: [1 minute, 1 分钟]
    reach: near
    side: ally
    by_hand:
      - A ghostly hand, steered by an action, handles up to 10 pounds. No attacks, no magic items.
      - 以动作操控一只幽灵手，可拿 10 磅；不能攻击或启动魔法物品。
  mending:
    name: [Mending, 修复术]
    level: 0
    school: transmutation
    classes: [cleric, bard, druid, sorcerer, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    by_hand:
      - Repairs one break or tear of up to a foot. Lost magic stays lost.
      - 修好一处不超过 1 尺的破损；不能恢复其魔力。
  message:
    name: [Message, 传讯术]
    level: 0
    school: transmutation
    classes: [bard, sorcerer, wizard]
    range: [120 feet, 120 尺]
    components: VSM
    duration: [1 round, 1 轮]
    reach: far
    side: ally
    by_hand:
      - One creature alone hears a whisper and may whisper back. Thick walls and silence stop it.
      - 向一个生物传一句耳语，对方可悄声回复；厚墙与魔法沉默可阻挡。
  minor_illusion:
    name: [Minor Illusion, 次级幻影, 次级幻象]
    level: 0
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    range: [30 feet, 30 尺]
    components: SM
    duration: [1 minute, 1 分钟]
    reach: near
    side: ally
    by_hand:
      - One sound, or a still image within a 5-foot cube. Touch, or Investigation against the spell DC, exposes it.
      - 一种声音，或 5 尺立方内的静止影像；触碰或调查检定（对抗法术 DC）可识破。
  poison_spray:
    name: [Poison Spray, 毒气喷溅, 毒气喷涌]
    level: 0
    school: conjuration
    classes: [sorcerer, warlock, wizard, druid]
    range: [10 feet, 10 尺]
    components: VS
    duration: [Instantaneous, 立即]
    effects: [{save: {stat: con_save}, damage: {poison: 1d12}}]
    scaling: {adds: {damage: {poison: 1d12}}}
  prestidigitation:
    name: [Prestidigitation, 魔法伎俩]
    level: 0
    school: transmutation
    classes: [bard, sorcerer, warlock, wizard]
    range: [10 feet, 10 尺]
    components: VS
    duration: [1 hour, 1 小时]
    side: ally
    by_hand:
      - "A harmless trick: sparks, a candle, cleaning, warming, flavouring, a mark or a trinket. Three may last at once."
      - 无害小把戏：火花、点烛、清洁、加热、调味、印记或小饰物；至多同时维持三个。
  produce_flame:
    name: [Produce Flame, 燃火术]
    level: 0
    school: conjuration
    classes: [druid]
    range: [Self, 自身]
    components: VS
    duration: [10 minutes, 10 分钟]
    reach: near
    attack: ranged
    effects: [{damage: {fire: 1d8}}]
    scaling: {adds: {damage: {fire: 1d8}}}
    note:
      - "Until thrown, it can be held as a light: 10 feet bright and 10 dim."
      - 掷出前可托在手中照明：10 尺明亮光照及 10 尺微光。
  ray_of_frost:
    name: [Ray of Frost, 冷冻射线]
    level: 0
    school: evocation
    classes: [sorcerer, wizard]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    attack: ranged
    effects: [{damage: {cold: 1d8}, gives: [frosted], lasting: {until: own_start}}]
    scaling: {adds: {damage: {cold: 1d8}}}
  resistance:
    name: [Resistance, 抵抗术, 提升抗性]
    level: 0
    school: abjuration
    classes: [cleric, druid]
    range: [Touch, 触及]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    side: ally
    effects: [{gives: [steeled], lasting: {rounds: 10}}]
  sacred_flame:
    name: [Sacred Flame, 圣火术]
    level: 0
    school: evocation
    classes: [cleric]
    range: [60 feet, 60 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    effects: [{save: {stat: dex_save, ignores: [half_cover, good_cover]}, damage: {radiant: 1d8}}]
    scaling: {adds: {damage: {radiant: 1d8}}}
  shillelagh:
    name: [Shillelagh, 橡棍术]
    level: 0
    school: transmutation
    classes: [druid]
    cost: bonus
    range: [Touch, 触及]
    components: VSM
    duration: [1 minute, 1 分钟]
    reach: self
    side: ally
    effects: [{gives: [wielding_cudgel], lasting: {rounds: 10}}]
    note: ["Needs a club or quarterstaff, and ends if that is let go.", 须手持短棒或长棍，脱手即结束。]
  shocking_grasp:
    name: [Shocking Grasp, 电爪]
    level: 0
    school: evocation
    classes: [sorcerer, wizard]
    range: [Touch, 触及]
    components: VS
    duration: [Instantaneous, 立即]
    attack: melee
    effects: [{damage: {lightning: 1d8}, gives: [jolted], lasting: {until: target_start}}]
    scaling: {adds: {damage: {lightning: 1d8}}}
    by_hand: [Roll with advantage if they wear metal armour., 目标穿金属护甲时，攻击具有优势。]
  spare_the_dying:
    name: [Spare the Dying, 维生术, 拯救濒死]
    level: 0
    school: necromancy
    classes: [cleric]
    range: [Touch, 触及]
    components: VS
    duration: [Instantaneous, 立即]
    side: ally
    effects: [{only: {except_kinds: [undead, construct]}, life: stabilises}]
  thaumaturgy:
    name: [Thaumaturgy, 奇术]
    level: 0
    school: transmutation
    classes: [cleric]
    range: [30 feet, 30 尺]
    components: V
    duration: [1 minute, 1 分钟]
    reach: near
    side: ally
    by_hand:
      - "A small omen: a booming voice, flickering flames, a tremor, a door flung open. Three may last at once."
      - 小小神迹：声如洪钟、火焰摇曳、地面微颤、门窗自开；至多同时维持三个。
  true_strike:
    name: [True Strike, 克敌机先]
    level: 0
    school: divination
    classes: [bard, sorcerer, warlock, wizard]
    range: [30 feet, 30 尺]
    components: S
    duration: [Up to 1 round, 至多 1 轮]
    concentration: true
    reach: near
    effects:
      - {gives: [studied], lasting: {until: own_end}}
      - {to: self, gives: [sure_of_aim], lasting: {until: own_end}}
  vicious_mockery:
    name: [Vicious Mockery, 恶言相加, 恶毒嘲笑]
    level: 0
    school: enchantment
    classes: [bard]
    range: [60 feet, 60 尺]
    components: V
    duration: [Instantaneous, 立即]
    reach: far
    effects:
      - save: {stat: wis_save}
        damage: {psychic: 1d4}
        gives: [mocked]
        lasting: {until: target_end}
    scaling: {adds: {damage: {psychic: 1d4}}}
  alarm:
    name: [Alarm, 警报术]
    level: 1
    school: abjuration
    classes: [ranger, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [30 feet, 30 尺]
    area: [20-foot cube, 20 尺立方]
    components: VSM
    duration: [8 hours, 8 小时]
    ritual: true
    reach: near
    side: ally
    by_hand:
      - A bell, or a ping in the caster's mind within a mile, tells when anyone not excepted comes in.
      - 未获准者进入时响起铃声，或在 1 里内向施法者心中示警。
  animal_friendship:
    name: [Animal Friendship, 化兽为友]
    level: 1
    school: enchantment
    classes: [bard, druid, ranger]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [24 hours, 24 小时]
    reach: near
    effects:
      - {only: {kinds: [beast]}, save: {stat: wis_save}, gives: [charmed], lasting: {rounds: 14400}}
    scaling: {targets: 1}
    by_hand:
      - Fails on Intelligence 4 or more. Ends if the caster's side harms it.
      - 对智力 4 及以上者无效；施法者一方伤害它时结束。
  bane:
    name: [Bane, 灾祸术]
    level: 1
    school: enchantment
    classes: [bard, cleric]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: near
    targets: 3
    effects: [{save: {stat: cha_save}, gives: [ill_fated], lasting: {rounds: 10}}]
    scaling: {targets: 1}
  bless:
    name: [Bless, 祝福术]
    level: 1
    school: enchantment
    classes: [cleric, paladin]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: near
    targets: 3
    side: ally
    effects: [{gives: [blessed], lasting: {rounds: 10}}]
    scaling: {targets: 1}
  burning_hands:
    name: [Burning Hands, 燃烧之手]
    level: 1
    school: evocation
    classes: [sorcerer, wizard]
    range: [Self, 自身]
    area: [15-foot cone, 15 尺锥状]
    components: VS
    duration: [Instantaneous, 立即]
    reach: near
    targets: area
    catches: 4
    effects: [{save: {stat: dex_save, halves: true}, damage: {fire: 3d6}}]
    scaling: {adds: {damage: {fire: 1d6}}}
    note: [Loose things that burn catch fire., 无人持用的可燃物会着火。]
  charm_person:
    name: [Charm Person, 魅惑人类]
    level: 1
    school: enchantment
    classes: [bard, druid, sorcerer, warlock, wizard]
    range: [30 feet, 30 尺]
    components: VS
    duration: [1 hour, 1 小时]
    reach: near
    effects:
      - only: {kinds: [humanoid]}
        save: {stat: wis_save, edge: 1}
        gives: [charmed]
        lasting: {rounds: 600, ends_on: [hurt]}
    scaling: {targets: 1}
    note: [Afterwards they know of it., 事后对方会知道自己曾被魅惑。]
  color_spray:
    name: [Color Spray, 七彩喷射]
    level: 1
    school: illusion
    classes: [sorcerer, wizard]
    range: [Self, 自身]
    area: [15-foot cone, 15 尺锥状]
    components: VSM
    duration: [1 round, 1 轮]
    reach: near
    targets: area
    catches: 4
    effects:
      - only: {without: [unconscious, blinded], open_to: blinded}
        pool: 6d10
        gives: [blinded]
        lasting: {until: own_end}
    scaling: {adds: {pool: 2d10}}
  command:
    name: [Command, 命令术]
    level: 1
    school: enchantment
    classes: [cleric, paladin]
    range: [60 feet, 60 尺]
    components: V
    duration: [1 round, 1 轮]
    reach: far
    effects:
      - {only: {except_kinds: [undead]}, save: {stat: wis_save}, gives: [commanded], lasting: {until: target_end}}
    scaling: {targets: 1}
    ways:
      grovel:
        name: [grovel, 趴下]
        effects:
          - only: {except_kinds: [undead]}
            save: {stat: wis_save}
            gives: [commanded, prone]
            lasting: {until: target_end}
    by_hand:
      - "They halt, if they understand it. Another word, such as flee or drop, takes their turn in its own way."
      - 听得懂的目标原地不动；“逃跑”“放下”等其他命令则按其含义用掉该回合。
  comprehend_languages:
    name: [Comprehend Languages, 通晓语言]
    level: 1
    school: divination
    classes: [bard, sorcerer, warlock, wizard]
    range: [Self, 自身]
    components: VSM
    duration: [1 hour, 1 小时]
    ritual: true
    reach: self
    side: ally
    by_hand:
      - The caster grasps the plain sense of any speech, and any writing touched. Ciphers stay secret.
      - 能听懂任何语言、读懂所触文字的字面意思；不能破解密码。
  create_or_destroy_water:
    name: [Create or Destroy Water, 造水术/枯水术, 造水术, 枯水术]
    level: 1
    school: transmutation
    classes: [cleric, druid]
    range: [30 feet, 30 尺]
    area: [30-foot cube, 30 尺立方]
    components: VSM
    duration: [Instantaneous, 立即]
    reach: near
    side: ally
    by_hand:
      - Makes or removes 10 gallons, or rains on the area, or clears its fog. Each higher slot adds 10 gallons or 5 feet.
      - 造出或消去 10 加仑水，或在区域内降雨、除雾；每升一环多 10 加仑或 5 尺。
  cure_wounds:
    name: [Cure Wounds, 疗伤术, 治疗伤势]
    level: 1
    school: evocation
    classes: [bard, cleric, druid, paladin, ranger]
    range: [Touch, 触及]
    components: VS
    duration: [Instantaneous, 立即]
    side: ally
    effects: [{only: {except_kinds: [undead, construct]}, heal: 1d8 + mod}]
    scaling: {adds: {heal: 1d8}}
  detect_evil_and_good:
    name: [Detect Evil and Good, 侦测善恶]
    level: 1
    school: divination
    classes: [cleric, paladin]
    range: [Self, 自身]
    area: [30-foot radius, 半径 30 尺]
    components: VS
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: self
    side: ally
    by_hand:
      - Locates aberrations, celestials, elementals, fey, fiends, undead, and holy or defiled things. Thick walls block it.
      - 察知异怪、天界生物、元素、精类、邪魔、不死生物及圣化或亵渎之物的位置；厚墙可阻挡。
  detect_magic:
    name: [Detect Magic, 侦测魔法]
    level: 1
    school: divination
    classes: [bard, cleric, druid, paladin, ranger, sorcerer, wizard]
    range: [Self, 自身]
    area: [30-foot radius, 半径 30 尺]
    components: VS
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    ritual: true
    reach: self
    side: ally
    by_hand:
      - Senses magic. An action shows which visible things bear it, and its school. Thick walls block it.
      - 感知魔法；用动作可看出哪些可见之物带有魔法及其学派；厚墙可阻挡。
  detect_poison_and_disease:
    name: [Detect Poison and Disease, 侦测毒性和疾病]
    level: 1
    school: divination
    classes: [cleric, druid, paladin, ranger]
    range: [Self, 自身]
    area: [30-foot radius, 半径 30 尺]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    ritual: true
    reach: self
    side: ally
    by_hand:
      - Locates and names poisons, venomous creatures and diseases. Thick walls block it.
      - 察知毒物、有毒生物与疾病的位置和种类；厚墙可阻挡。
  disguise_self:
    name: [Disguise Self, 易容术]
    level: 1
    school: illusion
    classes: [bard, sorcerer, wizard]
    range: [Self, 自身]
    components: VS
    duration: [1 hour, 1 小时]
    reach: self
    side: ally
    by_hand:
      - The caster looks like someone of similar build, gear and all. Touch, or Investigation against the spell DC, exposes it.
      - 外貌连同装备变为体形相近的另一人；触碰或调查检定（对抗法术 DC）可识破。
  divine_favor:
    name: [Divine Favor, 神恩]
    level: 1
    school: evocation
    classes: [paladin]
    cost: bonus
    range: [Self, 自身]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: self
    side: ally
    effects: [{gives: [favoured], lasting: {rounds: 10}}]
  entangle:
    name: [Entangle, 纠缠术]
    level: 1
    school: conjuration
    classes: [druid]
    range: [90 feet, 90 尺]
    area: [20-foot square, 20 尺见方]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 6
    effects:
      - {save: {stat: str_save}, gives: [restrained], lasting: {rounds: 10, escape: caster}}
      - {gives: [on_rough_ground], lasting: {rounds: 10, ends_on: [moves]}}
  expeditious_retreat:
    name: [Expeditious Retreat, 脚底抹油]
    level: 1
    school: transmutation
    classes: [sorcerer, warlock, wizard]
    cost: bonus
    range: [Self, 自身]
    components: VS
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: self
    side: ally
    effects: [{extra: move, gives: [fleet], lasting: {rounds: 100}}]
  faerie_fire:
    name: [Faerie Fire, 妖火]
    level: 1
    school: evocation
    classes: [bard, druid]
    range: [60 feet, 60 尺]
    area: [20-foot cube, 20 尺立方]
    components: V
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: far
    targets: area
    catches: 6
    effects: [{save: {stat: dex_save}, gives: [outlined], lasting: {rounds: 10}}]
    note: ["They glow dimly, as do objects there.", 目标与范围内的物件发出微光。]
  false_life:
    name: [False Life, 虚假生命]
    level: 1
    school: necromancy
    classes: [sorcerer, wizard]
    range: [Self, 自身]
    components: VSM
    duration: [1 hour, 1 小时]
    reach: self
    side: ally
    effects: [{temp_hp: 1d4 + 4, lasting: {rounds: 600}}]
    scaling: {adds: {temp_hp: 5}}
  feather_fall:
    name: [Feather Fall, 羽落术]
    level: 1
    school: transmutation
    classes: [bard, sorcerer, wizard]
    cost: reaction
    range: [60 feet, 60 尺]
    components: VM
    duration: [1 minute, 1 分钟]
    reach: far
    targets: 5
    side: ally
    by_hand:
      - Cast as they fall. They sink 60 feet a round and land unhurt.
      - 在目标坠落时施放；每轮下降 60 尺，落地无伤。
  find_familiar:
    name: [Find Familiar, 寻获魔宠]
    level: 1
    school: conjuration
    classes: [wizard]
    cost: long
    casting_time: [1 hour, 1 小时]
    range: [10 feet, 10 尺]
    components: VSM
    duration: [Instantaneous, 立即]
    ritual: true
    side: ally
    by_hand:
      - Spends 10 gp for a tiny animal spirit. It never attacks; within 100 feet it lends its senses and carries touch spells.
      - 消耗 10 gp 得到小动物形态的精魂；不能攻击，100 尺内可共享感官并传递触及法术。
  floating_disk:
    name: [Floating Disk, 浮碟术, 谭森浮碟术]
    level: 1
    school: conjuration
    classes: [wizard]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [1 hour, 1 小时]
    ritual: true
    reach: near
    side: ally
    by_hand:
      - A hovering disk bears 500 pounds and trails the caster. It ends if left 100 feet behind.
      - 悬浮圆碟承重 500 磅并跟随施法者；相距超过 100 尺即消失。
  fog_cloud:
    name: [Fog Cloud, 云雾术]
    level: 1
    school: conjuration
    classes: [druid, ranger, sorcerer, wizard]
    range: [120 feet, 120 尺]
    area: [20-foot radius, 半径 20 尺]
    components: VS
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: far
    targets: area
    catches: 8
    by_hand:
      - Nobody sees into or through the fog. Wind clears it. Each higher slot adds 20 feet of radius.
      - 雾中无法视物，风可吹散；每升一环半径加 20 尺。
  goodberry:
    name: [Goodberry, 神莓术]
    level: 1
    school: transmutation
    classes: [druid, ranger]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    side: ally
    effects: [{gives: [carrying_berries], lasting: {rounds: 14400}}]
    note:
      - "There are ten berries, which may be shared out. Each is also a day's food."
      - 共十颗浆果，可分给他人；每颗也抵一天的食物。
  grease:
    name: [Grease, 油腻术]
    level: 1
    school: conjuration
    classes: [wizard]
    range: [60 feet, 60 尺]
    area: [10-foot square, 10 尺见方]
    components: VSM
    duration: [1 minute, 1 分钟]
    reach: far
    targets: area
    catches: 2
    effects: [{save: {stat: dex_save}, gives: [prone]}, {gives: [on_grease], lasting: {rounds: 10, ends_on: [moves]}}]
  guiding_bolt:
    name: [Guiding Bolt, 光导箭, 曳光弹]
    level: 1
    school: evocation
    classes: [cleric]
    range: [120 feet, 120 尺]
    components: VS
    duration: [1 round, 1 轮]
    reach: far
    attack: ranged
    effects: [{damage: {radiant: 4d6}, gives: [glimmering], lasting: {until: own_end}}]
    scaling: {adds: {damage: {radiant: 1d6}}}
  healing_word:
    name: [Healing Word, 治愈真言]
    level: 1
    school: evocation
    classes: [bard, cleric, druid]
    cost: bonus
    range: [60 feet, 60 尺]
    components: V
    duration: [Instantaneous, 立即]
    reach: far
    side: ally
    effects: [{only: {except_kinds: [undead, construct]}, heal: 1d4 + mod}]
    scaling: {adds: {heal: 1d4}}
  hellish_rebuke:
    name: [Hellish Rebuke, 炼狱叱喝]
    level: 1
    school: evocation
    classes: [warlock]
    cost: reaction
    range: [60 feet, 60 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    effects: [{save: {stat: dex_save, halves: true}, damage: {fire: 2d10}}]
    scaling: {adds: {damage: {fire: 1d10}}}
    when: hurt
  heroism:
    name: [Heroism, 英雄气概]
    level: 1
    school: enchantment
    classes: [bard, paladin]
    range: [Touch, 触及]
    components: VS
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    side: ally
    effects: [{gives: [heroic], lasting: {rounds: 10}}]
    scaling: {targets: 1}
  hideous_laughter:
    name: [Hideous Laughter, 狂笑术, 塔莎狂笑术]
    level: 1
    school: enchantment
    classes: [bard, wizard]
    range: [30 feet, 30 尺]
    components: VSM
    duration: [Up to 1 minute, 至多 1 分钟]
    concentration: true
    reach: near
    effects:
      - only: {at_least: {int: 5}}
        save: {stat: wis_save}
        gives: [laughing]
        lasting: {rounds: 10, save_again: end, when_hurt: 1}
  hunters_mark:
    name: [Hunter's Mark, 猎人印记]
    level: 1
    school: divination
    classes: [ranger]
    cost: bonus
    range: [90 feet, 90 尺]
    components: V
    duration: [Up to 1 hour, 至多 1 小时]
    concentration: true
    reach: far
    effects: [{gives: [marked_as_quarry], lasting: {rounds: 600}}, {to: self, gives: [hunting], lasting: {rounds: 600}}]
    note:
      - "The quarry is tracked with advantage. From slot 3 it lasts 8 hours, and from 5 a day."
      - 追踪猎物时具有优势。3 环起持续 8 小时，5 环起一天。
  identify:
    name: [Identify, 鉴定术]
    level: 1
    school: divination
    classes: [bard, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Touch, 触及]
    components: VSM
    duration: [Instantaneous, 立即]
    ritual: true
    side: ally
    by_hand:
      - With a 100 gp pearl, tells an item's powers, use and charges, or the spells on a thing or creature.
      - 需 100 gp 珍珠；得知物品的能力、用法与充能，或物件、生物身上的法术。
  illusory_script:
    name: [Illusory Script, 迷幻手稿]
    level: 1
    school: illusion
    classes: [bard, warlock, wizard]
    cost: long
    casting_time: [1 minute, 1 分钟]
    range: [Touch, 触及]
    components: SM
    duration: [10 days, 10 天]
    ritual: true
    side: ally
    by_hand:
      - Spends 10 gp of ink. Chosen readers, and truesight, see the real text; others see nonsense or a decoy.
      - 消耗 10 gp 墨水；指定读者与真实视觉可见原文，他人只见乱码或假内容。
  inflict_wounds:
    name: [Inflict Wounds, 致伤术]
    level: 1
    school: necromancy
    classes: [cleric]
    range: [Touch, 触及]
    components: VS
    duration: [Instantaneous, 立即]
    attack: melee
    effects: [{damage: {necrotic: 3d10}}]
    scaling: {adds: {damage: {necrotic: 1d10}}}
  jump:
    name: [Jump, 跳跃术]
    level: 1
    school: transmutation
    classes: [druid, ranger, sorcerer, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [1 minute, 1 分钟]
    side: ally
    by_hand: [They jump three times as far., 跳跃距离变为三倍。]
  longstrider:
    name: [Longstrider, 大步奔行]
    level: 1
    school: transmutation
    classes: [bard, druid, ranger, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [1 hour, 1 小时]
    side: ally
    scaling: {targets: 1}
    effects: [{gives: [long_striding], lasting: {rounds: 600}}]
  mage_armor:
    name: [Mage Armor, 法师护甲]
    level: 1
    school: abjuration
    classes: [sorcerer, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [8 hours, 8 小时]
    side: ally
    effects: [{gives: [mage_armoured], lasting: {rounds: 4800}}]
  magic_missile:
    name: [Magic Missile, 魔法飞弹]
    level: 1
    school: evocation
    classes: [sorcerer, wizard]
    range: [120 feet, 120 尺]
    components: VS
    duration: [Instantaneous, 立即]
    reach: far
    times: 3
    effects: [{damage: {force: 1d4 + 1}}]
    scaling: {times: 1}
  protection_from_evil_and_good:
    name: [Protection from Evil and Good, 防护善恶]
    level: 1
    school: abjuration
    classes: [cleric, paladin, warlock, wizard]
    range: [Touch, 触及]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    side: ally
    effects: [{gives: [warded_from_outsiders], lasting: {rounds: 100}}]
  purify_food_and_drink:
    name: [Purify Food and Drink, 净化食粮]
    level: 1
    school: transmutation
    classes: [cleric, druid, paladin]
    range: [10 feet, 10 尺]
    area: [5-foot radius, 半径 5 尺]
    components: VS
    duration: [Instantaneous, 立即]
    ritual: true
    side: ally
    by_hand: [Rids ordinary food and drink of poison and disease., 除去普通饮食中的毒素与疾病。]
  sanctuary:
    name: [Sanctuary, 庇护术]
    level: 1
    school: abjuration
    classes: [cleric]
    cost: bonus
    range: [30 feet, 30 尺]
    components: VSM
    duration: [1 minute, 1 分钟]
    reach: near
    side: ally
    effects: [{gives: [sheltered], lasting: {rounds: 10, ends_on: [harms]}}]
  shield:
    name: [Shield, 护盾术]
    level: 1
    school: abjuration
    classes: [sorcerer, wizard]
    cost: reaction
    range: [Self, 自身]
    components: VS
    duration: [1 round, 1 轮]
    reach: self
    side: ally
    when: hit
    effects: [{gives: [shielded], lasting: {until: own_start}}]
  shield_of_faith:
    name: [Shield of Faith, 虔诚护盾]
    level: 1
    school: abjuration
    classes: [cleric, paladin]
    cost: bonus
    range: [60 feet, 60 尺]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    side: ally
    effects: [{gives: [faith_shielded], lasting: {rounds: 100}}]
  silent_image:
    name: [Silent Image, 无声幻影]
    level: 1
    school: illusion
    classes: [bard, sorcerer, wizard]
    range: [60 feet, 60 尺]
    area: [15-foot cube, 15 尺立方]
    components: VSM
    duration: [Up to 10 minutes, 至多 10 分钟]
    concentration: true
    reach: far
    side: ally
    by_hand:
      - A soundless image, moved by an action. Touch, or Investigation against the spell DC, exposes it.
      - 无声影像，可用动作移动；触碰或调查检定（对抗法术 DC）可识破。
  sleep:
    name: [Sleep, 睡眠术]
    level: 1
    school: enchantment
    classes: [bard, sorcerer, wizard]
    range: [90 feet, 90 尺]
    area: [20-foot radius, 半径 20 尺]
    components: VSM
    duration: [1 minute, 1 分钟]
    reach: far
    targets: area
    catches: 8
    effects:
      - only: {except_kinds: [undead, elf], open_to: charmed}
        pool: 5d8
        gives: [unconscious]
        lasting: {rounds: 10, ends_on: [hurt, woken]}
    scaling: {adds: {pool: 2d8}}
  speak_with_animals:
    name: [Speak with Animals, 动物交谈]
    level: 1
    school: divination
    classes: [bard, druid, ranger]
    range: [Self, 自身]
    components: VS
    duration: [10 minutes, 10 分钟]
    ritual: true
    reach: self
    side: ally
    by_hand:
      - The caster can talk with beasts, who know what a beast would of the past day and place.
      - 可与野兽交谈；它们只知道附近及近一天内野兽所能知之事。
  thunderwave:
    name: [Thunderwave, 雷鸣波]
    level: 1
    school: evocation
    classes: [bard, druid, sorcerer, wizard]
    range: [Self, 自身]
    area: [15-foot cube, 15 尺立方]
    components: VS
    duration: [Instantaneous, 立即]
    reach: near
    targets: area
    catches: 4
    effects: [{save: {stat: con_save, halves: true}, damage: {thunder: 2d8}, moves: away}]
    scaling: {adds: {damage: {thunder: 1d8}}}
    note: ["Loose things are blown back, and the boom carries 300 feet.", 未固定的物件被震开，巨响传出 300 尺。]
  unseen_servant:
    name: [Unseen Servant, 隐形仆役]
    level: 1
    school: conjuration
    classes: [bard, warlock, wizard]
    range: [60 feet, 60 尺]
    components: VSM
    duration: [1 hour, 1 小时]
    ritual: true
    reach: far
    side: ally
    by_hand:
      - An invisible helper (AC 10, 1 HP, Str 2) does simple chores at a bonus action's order. It never attacks.
      - 隐形仆从（AC 10，1 HP，力量 2）按附赠动作的吩咐做杂务；不能攻击。
