words:
  simple: [simple weapon, 简易武器]
  martial: [martial weapon, 军用武器]
  ammunition: [ammunition, 弹药]
  finesse: [finesse, 灵巧]
  heavy: [heavy, 重型]
  light: [light, 轻型]
  loading: [loading, 装填]
  monk: [monk weapon, 武僧武器]
  reach: [reach, 触及]
  thrown: [thrown, 投掷]
  two_handed: [two-handed, 双手]
  versatile: [versatile, 两用]
  light_armour: [light armour, 轻甲]
  medium_armour: [medium armour, 中甲]
  heavy_armour: [heavy armour, 重甲]
  shield: [shield, 盾牌]
  noisy: [disadvantage on Stealth, 隐匿劣势]
  adventuring_gear: [gear, 冒险装备]
  tools: [tools, 工具]
  mounts_and_vehicles: ['mount, tack or vehicle', 坐骑与载具]
  magic_item: [magic item, 魔法物品]
  armor: [armour, 护甲]
  potion: [potion, 药水]
  ring: [ring, 戒指]
  rod: [rod, 权杖]
  scroll: [scroll, 卷轴]
  staff: [staff, 法杖]
  wand: [wand, 魔杖]
  weapon: [weapon, 武器]
  wondrous_items: [wondrous item, 奇物]
  artifact: [artifact, 神器]
  common: [common, 普通]
  legendary: [legendary, 传说]
  rare: [rare, 珍稀]
  uncommon: [uncommon, 非普通]
  varies: [rarity varies, 稀有度不定]
  very_rare: [very rare, 极珍稀]
gear:
  club: {name: [Club, 木棒], kinds: [simple, light, monk], use: {attack: melee, effects: [{damage: {bludgeoning: 1d4+mod}}]}, price: {sp: 1}, pounds: 2}
  dagger: {name: [Dagger, 匕首], kinds: [simple, finesse, light, thrown, monk], range: [20, 60], use: {reach: near, attack: either, effects: [{damage: {piercing: 1d4+mod}}]}, price: {gp: 2}, pounds: 1}
  greatclub: {name: [Greatclub, 巨棒], kinds: [simple, two_handed], use: {attack: melee, effects: [{damage: {bludgeoning: 1d8+mod}}]}, price: {sp: 2}, pounds: 10}
  handaxe: {name: [Handaxe, 手斧], kinds: [simple, light, thrown, monk], range: [20, 60], use: {reach: near, attack: either, effects: [{damage: {slashing: 1d6+mod}}]}, price: {gp: 5}, pounds: 2}
  javelin: {name: [Javelin, 标枪], kinds: [simple, thrown, monk], range: [30, 120], use: {reach: far, attack: either, effects: [{damage: {piercing: 1d6+mod}}]}, price: {sp: 5}, pounds: 2}
  light_hammer: {name: [Light hammer, 轻锤], kinds: [simple, light, thrown, monk], range: [20, 60], use: {reach: near, attack: either, effects: [{damage: {bludgeoning: 1d4+mod}}]}, price: {gp: 2}, pounds: 2}
  mace: {name: [Mace, 硬头锤], kinds: [simple, monk], use: {attack: melee, effects: [{damage: {bludgeoning: 1d6+mod}}]}, price: {gp: 5}, pounds: 4}
  quarterstaff: {name: [Quarterstaff, 长棍], kinds: [simple, versatile, monk], use: {attack: melee, effects: [{damage: {bludgeoning: 1d6+mod}}]}, two_handed: 1d8+mod, price: {sp: 2}, pounds: 4}
  sickle: {name: [Sickle, 镰刀], kinds: [simple, light, monk], use: {attack: melee, effects: [{damage: {slashing: 1d4+mod}}]}, price: {gp: 1}, pounds: 2}
  spear: {name: [Spear, 矛], kinds: [simple, thrown, versatile, monk], range: [20, 60], use: {reach: near, attack: either, effects: [{damage: {piercing: 1d6+mod}}]}, two_handed: 1d8+mod, price: {gp: 1}, pounds: 3}
  crossbow_light: {name: ['Crossbow, light', 轻弩, light Crossbow], kinds: [simple, ammunition, loading, two_handed], range: [80, 320], use: {reach: far, attack: ranged, effects: [{damage: {piercing: 1d8+mod}}]}, price: {gp: 25}, pounds: 5}
  dart: {name: [Dart, 飞镖], kinds: [simple, finesse, thrown], range: [20, 60], use: {reach: near, attack: ranged, effects: [{damage: {piercing: 1d4+mod}}]}, price: {cp: 5}, pounds: 0.25}
  shortbow: {name: [Shortbow, 短弓], kinds: [simple, ammunition, two_handed], range: [80, 320], use: {reach: far, attack: ranged, effects: [{damage: {piercing: 1d6+mod}}]}, price: {gp: 25}, pounds: 2}
  sling: {name: [Sling, 投石索], kinds: [simple, ammunition], range: [30, 120], use: {reach: far, attack: ranged, effects: [{damage: {bludgeoning: 1d4+mod}}]}, price: {sp: 1}}
  battleaxe: {name: [Battleaxe, 战斧], kinds: [martial, versatile], use: {attack: melee, effects: [{damage: {slashing: 1d8+mod}}]}, two_handed: 1d10+mod, price: {gp: 10}, pounds: 4}
  flail: {name: [Flail, 链枷], kinds: [martial], use: {attack: melee, effects: [{damage: {bludgeoning: 1d8+mod}}]}, price: {gp: 10}, pounds: 2}
  glaive: {name: [Glaive, 长柄刀], kinds: [martial, heavy, reach, two_handed], use: {attack: melee, effects: [{damage: {slashing: 1d10+mod}}]}, price: {gp: 20}, pounds: 6}
  greataxe: {name: [Greataxe, 巨斧], kinds: [martial, heavy, two_handed], use: {attack: melee, effects: [{damage: {slashing: 1d12+mod}}]}, price: {gp: 30}, pounds: 7}
  greatsword: {name: [Greatsword, 巨剑], kinds: [martial, heavy, two_handed], use: {attack: melee, effects: [{damage: {slashing: 2d6+mod}}]}, price: {gp: 50}, pounds: 6}
  halberd: {name: [Halberd, 戟], kinds: [martial, heavy, reach, two_handed], use: {attack: melee, effects: [{damage: {slashing: 1d10+mod}}]}, price: {gp: 20}, pounds: 6}
  lance: {name: [Lance, 骑枪], kinds: [martial, reach], use: {attack: melee, effects: [{damage: {piercing: 1d12+mod}}]}, price: {gp: 10}, pounds: 6, by_hand: ['Disadvantage against an engaged foe, and two hands on foot.', 攻击贴身目标具有劣势；徒步时需双手。]}
  longsword: {name: [Longsword, 长剑], kinds: [martial, versatile], use: {attack: melee, effects: [{damage: {slashing: 1d8+mod}}]}, two_handed: 1d10+mod, price: {gp: 15}, pounds: 3}
  maul: {name: [Maul, 巨锤], kinds: [martial, heavy, two_handed], use: {attack: melee, effects: [{damage: {bludgeoning: 2d6+mod}}]}, price: {gp: 10}, pounds: 10}
  morningstar: {name: [Morningstar, 钉头锤], kinds: [martial], use: {attack: melee, effects: [{damage: {piercing: 1d8+mod}}]}, price: {gp: 15}, pounds: 4}
  pike: {name: [Pike, 长矛], kinds: [martial, heavy, reach, two_handed], use: {attack: melee, effects: [{damage: {piercing: 1d10+mod}}]}, price: {gp: 5}, pounds: 18}
  rapier: {name: [Rapier, 刺剑], kinds: [martial, finesse], use: {attack: melee, effects: [{damage: {piercing: 1d8+mod}}]}, price: {gp: 25}, pounds: 2}
  scimitar: {name: [Scimitar, 弯刀], kinds: [martial, finesse, light], use: {attack: melee, effects: [{damage: {slashing: 1d6+mod}}]}, price: {gp: 25}, pounds: 3}
  shortsword: {name: [Shortsword, 短剑], kinds: [martial, finesse, light, monk], use: {attack: melee, effects: [{damage: {piercing: 1d6+mod}}]}, price: {gp: 10}, pounds: 2}
  trident: {name: [Trident, 三叉戟], kinds: [martial, thrown, versatile], range: [20, 60], use: {reach: near, attack: either, effects: [{damage: {piercing: 1d6+mod}}]}, two_handed: 1d8+mod, price: {gp: 5}, pounds: 4}
  war_pick: {name: [War pick, 战镐], kinds: [martial], use: {attack: melee, effects: [{damage: {piercing: 1d8+mod}}]}, price: {gp: 5}, pounds: 2}
  warhammer: {name: [Warhammer, 战锤], kinds: [martial, versatile], use: {attack: melee, effects: [{damage: {bludgeoning: 1d8+mod}}]}, two_handed: 1d10+mod, price: {gp: 15}, pounds: 2}
  whip: {name: [Whip, 鞭], kinds: [martial, finesse, reach], use: {attack: melee, effects: [{damage: {slashing: 1d4+mod}}]}, price: {gp: 2}, pounds: 3}
  blowgun: {name: [Blowgun, 吹箭筒], kinds: [martial, ammunition, loading], range: [25, 100], use: {reach: far, attack: ranged, effects: [{damage: {piercing: 1+mod}}]}, price: {gp: 10}, pounds: 1}
  crossbow_hand: {name: ['Crossbow, hand', 手弩, hand Crossbow], kinds: [martial, ammunition, light, loading], range: [30, 120], use: {reach: far, attack: ranged, effects: [{damage: {piercing: 1d6+mod}}]}, price: {gp: 75}, pounds: 3}
  crossbow_heavy: {name: ['Crossbow, heavy', 重弩, heavy Crossbow], kinds: [martial, ammunition, heavy, loading, two_handed], range: [100, 400], use: {reach: far, attack: ranged, effects: [{damage: {piercing: 1d10+mod}}]}, price: {gp: 50}, pounds: 18}
  longbow: {name: [Longbow, 长弓], kinds: [martial, ammunition, heavy, two_handed], range: [150, 600], use: {reach: far, attack: ranged, effects: [{damage: {piercing: 1d8+mod}}]}, price: {gp: 50}, pounds: 2}
  net: {name: [Net, 捕网], kinds: [martial, thrown], range: [5, 15], price: {gp: 1}, pounds: 3, use: {reach: near, attack: ranged, effects: [{only: {largest: large}, gives: [restrained], lasting: {escape: 10}}]}, by_hand: [One attack a turn. 5 slashing damage against AC 10 cuts it., 每回合只能攻击一次；对 AC 10 造成 5 点挥砍伤害即可割开。]}
  padded_armor: {name: [Padded Armor, 布甲, Padded Armour, Padded], kinds: [light_armour, noisy], armour: {ac: 11}, price: {gp: 5}, pounds: 8}
  leather_armor: {name: [Leather Armor, 皮甲, Leather Armour, Leather], kinds: [light_armour], armour: {ac: 11}, price: {gp: 10}, pounds: 10}
  studded_leather_armor: {name: [Studded Leather Armor, 镶钉皮甲, Studded Leather Armour, Studded Leather], kinds: [light_armour], armour: {ac: 12}, price: {gp: 45}, pounds: 13}
  hide_armor: {name: [Hide Armor, 兽皮甲, Hide Armour, Hide], kinds: [medium_armour], armour: {ac: 12, most_dex: 2}, price: {gp: 10}, pounds: 12}
  chain_shirt: {name: [Chain Shirt, 链甲衫], kinds: [medium_armour], armour: {ac: 13, most_dex: 2}, price: {gp: 50}, pounds: 20}
  scale_mail: {name: [Scale Mail, 鳞甲], kinds: [medium_armour, noisy], armour: {ac: 14, most_dex: 2}, price: {gp: 50}, pounds: 45}
  breastplate: {name: [Breastplate, 胸甲], kinds: [medium_armour], armour: {ac: 14, most_dex: 2}, price: {gp: 400}, pounds: 20}
  half_plate_armor: {name: [Half Plate Armor, 半身板甲, Half Plate Armour, Half Plate], kinds: [medium_armour, noisy], armour: {ac: 15, most_dex: 2}, price: {gp: 750}, pounds: 40}
  ring_mail: {name: [Ring Mail, 环甲], kinds: [heavy_armour, noisy], armour: {ac: 14, most_dex: 0}, price: {gp: 30}, pounds: 40}
  chain_mail: {name: [Chain Mail, 链甲], kinds: [heavy_armour, noisy], armour: {ac: 16, most_dex: 0, strength: 13}, price: {gp: 75}, pounds: 55}
  splint_armor: {name: [Splint Armor, 板条甲, Splint Armour, Splint], kinds: [heavy_armour, noisy], armour: {ac: 17, most_dex: 0, strength: 15}, price: {gp: 200}, pounds: 60}
  plate_armor: {name: [Plate Armor, 板甲, Plate Armour, Plate], kinds: [heavy_armour, noisy], armour: {ac: 18, most_dex: 0, strength: 15}, price: {gp: 1500}, pounds: 65}
  shield: {name: [Shield, 盾牌], kinds: [shield], armour: {ac: 2, most_dex: 0}, price: {gp: 10}, pounds: 6}
  abacus: {name: [Abacus, 算盘], kinds: [adventuring_gear], price: {gp: 2}, pounds: 2}
  acid_vial: {name: [Acid (vial), 强酸, Acid], kinds: [adventuring_gear], price: {gp: 25}, pounds: 1, use: {reach: near, attack: ranged, effects: [{damage: {acid: 2d6}}]}}
  alchemists_fire_flask: {name: [Alchemist's fire (flask), 炽火胶, Alchemist's fire], kinds: [adventuring_gear], price: {gp: 50}, pounds: 1, use: {reach: near, attack: ranged, effects: [{gives: [on_fire_d4]}]}}
  alms_box: {name: [Alms box, 募捐盒], kinds: [adventuring_gear]}
  arrow: {name: [Arrow, 箭], kinds: [adventuring_gear], price: {gp: 1}, pounds: 1, lot: 20}
  block_of_incense: {name: [Block of incense, 香块], kinds: [adventuring_gear]}
  blowgun_needle: {name: [Blowgun needle, 吹箭针], kinds: [adventuring_gear], price: {gp: 1}, pounds: 1, lot: 50}
  censer: {name: [Censer, 香炉], kinds: [adventuring_gear]}
  crossbow_bolt: {name: [Crossbow bolt, 弩矢], kinds: [adventuring_gear], price: {gp: 1}, pounds: 1.5, lot: 20}
  sling_bullet: {name: [Sling bullet, 投石索弹丸], kinds: [adventuring_gear], price: {cp: 4}, pounds: 1.5, lot: 20}
  amulet: {name: [Amulet, 护符], kinds: [adventuring_gear], price: {gp: 5}, pounds: 1}
  antitoxin_vial: {name: [Antitoxin (vial), 抗毒剂, Antitoxin], kinds: [adventuring_gear], price: {gp: 50}}
  crystal: {name: [Crystal, 水晶], kinds: [adventuring_gear], price: {gp: 10}, pounds: 1}
  orb: {name: [Orb, 法球], kinds: [adventuring_gear], price: {gp: 20}, pounds: 3}
  rod: {name: [Rod, 权杖], kinds: [adventuring_gear], price: {gp: 10}, pounds: 2}
  staff: {name: [Staff, 法杖], kinds: [adventuring_gear], price: {gp: 5}, pounds: 4}
  wand: {name: [Wand, 魔杖], kinds: [adventuring_gear], price: {gp: 10}, pounds: 1}
  backpack: {name: [Backpack, 背包], kinds: [adventuring_gear], price: {gp: 2}, pounds: 5}
  ball_bearings_bag_of_1000: {name: ["Ball bearings (bag of 1,000)", 滚珠, Ball bearings], kinds: [adventuring_gear], price: {gp: 1}, pounds: 2}
  barrel: {name: [Barrel, 木桶], kinds: [adventuring_gear], price: {gp: 2}, pounds: 70}
  basket: {name: [Basket, 篮子], kinds: [adventuring_gear], price: {sp: 4}, pounds: 2}
  bedroll: {name: [Bedroll, 铺盖], kinds: [adventuring_gear], price: {gp: 1}, pounds: 7}
  bell: {name: [Bell, 铃铛], kinds: [adventuring_gear], price: {gp: 1}}
  blanket: {name: [Blanket, 毯子], kinds: [adventuring_gear], price: {sp: 5}, pounds: 3}
  block_and_tackle: {name: [Block and tackle, 滑轮组], kinds: [adventuring_gear], price: {gp: 1}, pounds: 5}
  book: {name: [Book, 书], kinds: [adventuring_gear], price: {gp: 25}, pounds: 5}
  bottle_glass: {name: ["Bottle, glass", 玻璃瓶, glass Bottle], kinds: [adventuring_gear], price: {gp: 2}, pounds: 2}
  bucket: {name: [Bucket, 提桶], kinds: [adventuring_gear], price: {cp: 5}, pounds: 2}
  caltrops: {name: [Caltrops, 铁蒺藜], kinds: [adventuring_gear], price: {cp: 5}, pounds: 2}
  candle: {name: [Candle, 蜡烛], kinds: [adventuring_gear], price: {cp: 1}}
  case_crossbow_bolt: {name: ["Case, crossbow bolt", 弩矢匣, crossbow bolt Case], kinds: [adventuring_gear], price: {gp: 1}, pounds: 1}
  case_map_or_scroll: {name: ["Case, map or scroll", 卷轴筒, map or scroll Case], kinds: [adventuring_gear], price: {gp: 1}, pounds: 1}
  chain_10_feet: {name: [Chain (10 feet), 铁链, Chain], kinds: [adventuring_gear], price: {gp: 5}, pounds: 10}
  chalk_1_piece: {name: [Chalk (1 piece), 粉笔, Chalk], kinds: [adventuring_gear], price: {cp: 1}}
  chest: {name: [Chest, 箱子], kinds: [adventuring_gear], price: {gp: 5}, pounds: 25}
  clothes_common: {name: ["Clothes, common", 普通服装, common Clothes], kinds: [adventuring_gear], price: {sp: 5}, pounds: 3}
  clothes_costume: {name: ["Clothes, costume", 戏服, costume Clothes], kinds: [adventuring_gear], price: {gp: 5}, pounds: 4}
  clothes_fine: {name: ["Clothes, fine", 高档服装, fine Clothes], kinds: [adventuring_gear], price: {gp: 15}, pounds: 6}
  clothes_travelers: {name: ["Clothes, traveler's", 旅行服装, traveler's Clothes], kinds: [adventuring_gear], price: {gp: 2}, pounds: 4}
  component_pouch: {name: [Component pouch, 材料包], kinds: [adventuring_gear], price: {gp: 25}, pounds: 2}
  crowbar: {name: [Crowbar, 撬棍], kinds: [adventuring_gear], price: {gp: 2}, pounds: 5}
  sprig_of_mistletoe: {name: [Sprig of mistletoe, 槲寄生枝], kinds: [adventuring_gear], price: {gp: 1}}
  totem: {name: [Totem, 图腾], kinds: [adventuring_gear], price: {gp: 1}}
  wooden_staff: {name: [Wooden staff, 木杖], kinds: [adventuring_gear], price: {gp: 5}, pounds: 4}
  yew_wand: {name: [Yew wand, 紫杉魔杖], kinds: [adventuring_gear], price: {gp: 10}, pounds: 1}
  emblem: {name: [Emblem, 徽章], kinds: [adventuring_gear], price: {gp: 5}}
  fishing_tackle: {name: [Fishing tackle, 渔具], kinds: [adventuring_gear], price: {gp: 1}, pounds: 4}
  flask_or_tankard: {name: [Flask or tankard, 酒壶], kinds: [adventuring_gear], price: {cp: 2}, pounds: 1}
  grappling_hook: {name: [Grappling hook, 抓钩], kinds: [adventuring_gear], price: {gp: 2}, pounds: 4}
  hammer: {name: [Hammer, 锤子], kinds: [adventuring_gear], price: {gp: 1}, pounds: 3}
  hammer_sledge: {name: ["Hammer, sledge", 大锤, sledge Hammer], kinds: [adventuring_gear], price: {gp: 2}, pounds: 10}
  holy_water_flask: {name: [Holy water (flask), 圣水, Holy water], kinds: [adventuring_gear], price: {gp: 25}, pounds: 1, use: {reach: near, attack: ranged, effects: [{damage: {radiant: 2d6}, only: {kinds: [fiend, undead]}}]}}
  hourglass: {name: [Hourglass, 沙漏], kinds: [adventuring_gear], price: {gp: 25}, pounds: 1}
  hunting_trap: {name: [Hunting trap, 捕兽夹], kinds: [adventuring_gear], price: {gp: 5}, pounds: 25}
  ink_1_ounce_bottle: {name: [Ink (1 ounce bottle), 墨水, Ink], kinds: [adventuring_gear], price: {gp: 10}}
  ink_pen: {name: [Ink pen, 墨水笔], kinds: [adventuring_gear], price: {cp: 2}}
  jug_or_pitcher: {name: [Jug or pitcher, 水罐], kinds: [adventuring_gear], price: {cp: 2}, pounds: 4}
  climbers_kit: {name: [Climber's Kit, 攀爬工具], kinds: [adventuring_gear], price: {gp: 25}, pounds: 12}
  disguise_kit: {name: [Disguise Kit, 易容工具], kinds: [adventuring_gear], price: {gp: 25}, pounds: 3}
  forgery_kit: {name: [Forgery Kit, 伪造工具], kinds: [adventuring_gear], price: {gp: 15}, pounds: 5}
  herbalism_kit: {name: [Herbalism Kit, 草药工具], kinds: [adventuring_gear], price: {gp: 5}, pounds: 3}
  healers_kit: {name: [Healer's Kit, 医疗包], kinds: [adventuring_gear], price: {gp: 5}, pounds: 3, use: {side: ally, uses: {times: 10}, effects: [{life: stabilises}]}}
  mess_kit: {name: [Mess Kit, 餐具], kinds: [adventuring_gear], price: {sp: 2}, pounds: 1}
  poisoners_kit: {name: [Poisoner's Kit, 制毒工具], kinds: [adventuring_gear], price: {gp: 50}, pounds: 2}
  ladder_10_foot: {name: [Ladder (10-foot), 梯子, Ladder], kinds: [adventuring_gear], price: {sp: 1}, pounds: 25}
  lamp: {name: [Lamp, 油灯], kinds: [adventuring_gear], price: {sp: 5}, pounds: 1}
  lantern_bullseye: {name: ["Lantern, bullseye", 牛眼提灯, bullseye Lantern], kinds: [adventuring_gear], price: {gp: 10}, pounds: 2}
  lantern_hooded: {name: ["Lantern, hooded", 附盖提灯, hooded Lantern], kinds: [adventuring_gear], price: {gp: 5}, pounds: 2}
  little_bag_of_sand: {name: [Little bag of sand, 小袋细沙], kinds: [adventuring_gear]}
  lock: {name: [Lock, 锁], kinds: [adventuring_gear], price: {gp: 10}, pounds: 1}
  magnifying_glass: {name: [Magnifying glass, 放大镜], kinds: [adventuring_gear], price: {gp: 100}}
  manacles: {name: [Manacles, 镣铐], kinds: [adventuring_gear], price: {gp: 2}, pounds: 6}
  mirror_steel: {name: ["Mirror, steel", 钢面镜, steel Mirror], kinds: [adventuring_gear], price: {gp: 5}, pounds: 0.5}
  oil_flask: {name: [Oil (flask), 瓶装油, Oil], kinds: [adventuring_gear], price: {sp: 1}, pounds: 1}
  paper_one_sheet: {name: [Paper (one sheet), 纸, Paper], kinds: [adventuring_gear], price: {sp: 2}}
  parchment_one_sheet: {name: [Parchment (one sheet), 羊皮纸, Parchment], kinds: [adventuring_gear], price: {sp: 1}}
  perfume_vial: {name: [Perfume (vial), 香水, Perfume], kinds: [adventuring_gear], price: {gp: 5}}
  pick_miners: {name: ["Pick, miner's", 矿镐, miner's Pick], kinds: [adventuring_gear], price: {gp: 2}, pounds: 10}
  piton: {name: [Piton, 岩钉], kinds: [adventuring_gear], price: {cp: 5}, pounds: 0.25}
  poison_basic_vial: {name: ["Poison, basic (vial)", 基础毒药, basic Poison], kinds: [adventuring_gear], price: {gp: 100}}
  pole_10_foot: {name: [Pole (10-foot), 长杆, Pole], kinds: [adventuring_gear], price: {cp: 5}, pounds: 7}
  pot_iron: {name: ["Pot, iron", 铁锅, iron Pot], kinds: [adventuring_gear], price: {gp: 2}, pounds: 10}
  pouch: {name: [Pouch, 小包], kinds: [adventuring_gear], price: {sp: 5}, pounds: 1}
  quiver: {name: [Quiver, 箭袋], kinds: [adventuring_gear], price: {gp: 1}, pounds: 1}
  ram_portable: {name: ["Ram, portable", 便携攻城槌, portable Ram], kinds: [adventuring_gear], price: {gp: 4}, pounds: 35}
  rations_1_day: {name: [Rations (1 day), 口粮, Rations], kinds: [adventuring_gear], price: {sp: 5}, pounds: 2}
  reliquary: {name: [Reliquary, 圣物匣], kinds: [adventuring_gear], price: {gp: 5}, pounds: 2}
  robes: {name: [Robes, 长袍], kinds: [adventuring_gear], price: {gp: 1}, pounds: 4}
  rope_hempen_50_feet: {name: ['Rope, hempen (50 feet)', 麻绳, hempen Rope], kinds: [adventuring_gear], price: {gp: 1}, pounds: 10}
  rope_silk_50_feet: {name: ["Rope, silk (50 feet)", 丝绳, silk Rope], kinds: [adventuring_gear], price: {gp: 10}, pounds: 5}
  sack: {name: [Sack, 麻袋], kinds: [adventuring_gear], price: {cp: 1}, pounds: 0.5}
  scale_merchants: {name: ["Scale, merchant's", 商用天平, merchant's Scale], kinds: [adventuring_gear], price: {gp: 5}, pounds: 3}
  sealing_wax: {name: [Sealing wax, 封蜡], kinds: [adventuring_gear], price: {sp: 5}}
  shovel: {name: [Shovel, 铲子], kinds: [adventuring_gear], price: {gp: 2}, pounds: 5}
  signal_whistle: {name: [Signal whistle, 信号哨], kinds: [adventuring_gear], price: {cp: 5}}
  signet_ring: {name: [Signet ring, 玺戒], kinds: [adventuring_gear], price: {gp: 5}}
  small_knife: {name: [Small knife, 小刀], kinds: [adventuring_gear]}
  soap: {name: [Soap, 肥皂], kinds: [adventuring_gear], price: {cp: 2}}
  spellbook: {name: [Spellbook, 法术书], kinds: [adventuring_gear], price: {gp: 50}, pounds: 3}
  spike_iron: {name: ["Spike, iron", 铁钉, iron Spike], kinds: [adventuring_gear], price: {sp: 1}, pounds: 5}
  spyglass: {name: [Spyglass, 望远镜], kinds: [adventuring_gear], price: {gp: 1000}, pounds: 1}
  string_10_feet: {name: [String (10 feet), 细线, String], kinds: [adventuring_gear]}
  tent_two_person: {name: ["Tent, two-person", 双人帐篷, two-person Tent], kinds: [adventuring_gear], price: {gp: 2}, pounds: 20}
  tinderbox: {name: [Tinderbox, 火绒盒], kinds: [adventuring_gear], price: {sp: 5}, pounds: 1}
  torch: {name: [Torch, 火把], kinds: [adventuring_gear], price: {cp: 1}, pounds: 1}
  vestments: {name: [Vestments, 祭袍], kinds: [adventuring_gear]}
  vial: {name: [Vial, 小瓶], kinds: [adventuring_gear], price: {gp: 1}}
  waterskin: {name: [Waterskin, 水袋], kinds: [adventuring_gear], price: {sp: 2}, pounds: 5}
  whetstone: {name: [Whetstone, 磨刀石], kinds: [adventuring_gear], price: {cp: 1}, pounds: 1}
  burglars_pack: {name: [Burglar's Pack, 窃贼套组], kinds: [adventuring_gear], price: {gp: 16}, contents: {backpack: 1, ball_bearings_bag_of_1000: 1, string_10_feet: 1, bell: 1, candle: 5, crowbar: 1, hammer: 1, piton: 10, lantern_hooded: 1, oil_flask: 2, rations_1_day: 5, tinderbox: 1, waterskin: 1, rope_hempen_50_feet: 1}}
  diplomats_pack: {name: [Diplomat's Pack, 使节套组], kinds: [adventuring_gear], price: {gp: 39}, contents: {chest: 1, case_map_or_scroll: 2, clothes_fine: 1, ink_1_ounce_bottle: 1, ink_pen: 1, lamp: 1, oil_flask: 2, paper_one_sheet: 5, perfume_vial: 1, sealing_wax: 1, soap: 1}}
  dungeoneers_pack: {name: [Dungeoneer's Pack, 地城套组], kinds: [adventuring_gear], price: {gp: 12}, contents: {backpack: 1, crowbar: 1, hammer: 1, piton: 10, torch: 10, tinderbox: 1, rations_1_day: 10, waterskin: 1, rope_hempen_50_feet: 1}}
  entertainers_pack: {name: [Entertainer's Pack, 艺人套组], kinds: [adventuring_gear], price: {gp: 40}, contents: {backpack: 1, bedroll: 1, clothes_costume: 2, candle: 5, rations_1_day: 5, waterskin: 1, disguise_kit: 1}}
  explorers_pack: {name: [Explorer's Pack, 探索套组], kinds: [adventuring_gear], price: {gp: 10}, contents: {backpack: 1, bedroll: 1, mess_kit: 1, tinderbox: 1, torch: 10, rations_1_day: 10, waterskin: 1, rope_hempen_50_feet: 1}}
  priests_pack: {name: [Priest's Pack, 祭司套组], kinds: [adventuring_gear], price: {gp: 19}, contents: {backpack: 1, blanket: 1, candle: 10, tinderbox: 1, rations_1_day: 2, waterskin: 1, alms_box: 1, block_of_incense: 2, censer: 1, vestments: 1}}
  scholars_pack: {name: [Scholar's Pack, 学者套组], kinds: [adventuring_gear], price: {gp: 40}, contents: {backpack: 1, book: 1, ink_1_ounce_bottle: 1, ink_pen: 1, parchment_one_sheet: 10, little_bag_of_sand: 1, small_knife: 1}}
  alchemists_supplies: {name: [Alchemist's Supplies, 炼金工具], kinds: [tools], price: {gp: 50}, pounds: 8}
  brewers_supplies: {name: [Brewer's Supplies, 酿酒工具], kinds: [tools], price: {gp: 20}, pounds: 9}
  calligraphers_supplies: {name: [Calligrapher's Supplies, 书法工具], kinds: [tools], price: {gp: 10}, pounds: 5}
  carpenters_tools: {name: [Carpenter's Tools, 木匠工具], kinds: [tools], price: {gp: 8}, pounds: 6}
  cartographers_tools: {name: [Cartographer's Tools, 制图工具], kinds: [tools], price: {gp: 15}, pounds: 6}
  cobblers_tools: {name: [Cobbler's Tools, 鞋匠工具], kinds: [tools], price: {gp: 5}, pounds: 5}
  cooks_utensils: {name: [Cook's utensils, 厨具], kinds: [tools], price: {gp: 1}, pounds: 8}
  glassblowers_tools: {name: [Glassblower's Tools, 玻璃匠工具], kinds: [tools], price: {gp: 30}, pounds: 5}
  jewelers_tools: {name: [Jeweler's Tools, 珠宝匠工具], kinds: [tools], price: {gp: 25}, pounds: 2}
  leatherworkers_tools: {name: [Leatherworker's Tools, 皮匠工具], kinds: [tools], price: {gp: 5}, pounds: 5}
  masons_tools: {name: [Mason's Tools, 石匠工具], kinds: [tools], price: {gp: 10}, pounds: 8}
  painters_supplies: {name: [Painter's Supplies, 画具], kinds: [tools], price: {gp: 10}, pounds: 5}
  potters_tools: {name: [Potter's Tools, 陶匠工具], kinds: [tools], price: {gp: 10}, pounds: 3}
  smiths_tools: {name: [Smith's Tools, 铁匠工具], kinds: [tools], price: {gp: 20}, pounds: 8}
  tinkers_tools: {name: [Tinker's Tools, 修补工具], kinds: [tools], price: {gp: 50}, pounds: 10}
  weavers_tools: {name: [Weaver's Tools, 织布工具], kinds: [tools], price: {gp: 1}, pounds: 5}
  woodcarvers_tools: {name: [Woodcarver's Tools, 木雕工具], kinds: [tools], price: {gp: 1}, pounds: 5}
  dice_set: {name: [Dice Set, 骰子套组], kinds: [tools], price: {sp: 1}}
  playing_card_set: {name: [Playing Card Set, 纸牌], kinds: [tools], price: {sp: 5}}
  bagpipes: {name: [Bagpipes, 风笛], kinds: [tools], price: {gp: 30}, pounds: 6}
  drum: {name: [Drum, 鼓], kinds: [tools], price: {gp: 6}, pounds: 3}
  dulcimer: {name: [Dulcimer, 扬琴], kinds: [tools], price: {gp: 25}, pounds: 10}
  flute: {name: [Flute, 长笛], kinds: [tools], price: {gp: 2}, pounds: 1}
  lute: {name: [Lute, 鲁特琴], kinds: [tools], price: {gp: 35}, pounds: 2}
  lyre: {name: [Lyre, 里拉琴], kinds: [tools], price: {gp: 30}, pounds: 2}
  horn: {name: [Horn, 号角], kinds: [tools], price: {gp: 3}, pounds: 2}
  pan_flute: {name: [Pan flute, 排箫], kinds: [tools], price: {gp: 12}, pounds: 2}
  shawm: {name: [Shawm, 芦笛], kinds: [tools], price: {gp: 2}, pounds: 1}
  viol: {name: [Viol, 提琴], kinds: [tools], price: {gp: 30}, pounds: 1}
  navigators_tools: {name: [Navigator's Tools, 领航工具], kinds: [tools], price: {gp: 25}, pounds: 2}
  thieves_tools: {name: [Thieves' Tools, 盗贼工具], kinds: [tools], price: {gp: 25}, pounds: 1}
  camel: {name: [Camel, 骆驼], kinds: [mounts_and_vehicles], price: {gp: 50}}
  donkey: {name: [Donkey, 驴], kinds: [mounts_and_vehicles], price: {gp: 8}}
  mule: {name: [Mule, 骡子], kinds: [mounts_and_vehicles], price: {gp: 8}}
  elephant: {name: [Elephant, 大象], kinds: [mounts_and_vehicles], price: {gp: 200}}
  horse_draft: {name: ["Horse, draft", 挽马, draft Horse], kinds: [mounts_and_vehicles], price: {gp: 50}}
  horse_riding: {name: ["Horse, riding", 乘用马, riding Horse], kinds: [mounts_and_vehicles], price: {gp: 75}}
  mastiff: {name: [Mastiff, 獒犬], kinds: [mounts_and_vehicles], price: {gp: 25}}
  pony: {name: [Pony, 矮种马], kinds: [mounts_and_vehicles], price: {gp: 30}}
  warhorse: {name: [Warhorse, 战马], kinds: [mounts_and_vehicles], price: {gp: 400}}
  barding_padded: {name: ["Barding: Padded", 布制马铠], kinds: [mounts_and_vehicles], price: {gp: 20}, pounds: 16}
  barding_leather: {name: ["Barding: Leather", 皮制马铠], kinds: [mounts_and_vehicles], price: {gp: 40}, pounds: 20}
  barding_studded_leather: {name: ["Barding: Studded Leather", 镶钉皮马铠], kinds: [mounts_and_vehicles], price: {gp: 180}, pounds: 26}
  barding_hide: {name: ["Barding: Hide", 兽皮马铠], kinds: [mounts_and_vehicles], price: {gp: 40}, pounds: 24}
  barding_chain_shirt: {name: ["Barding: Chain shirt", 链甲衫马铠], kinds: [mounts_and_vehicles], price: {gp: 200}, pounds: 40}
  barding_scale_mail: {name: ["Barding: Scale mail", 鳞甲马铠], kinds: [mounts_and_vehicles], price: {gp: 200}, pounds: 90}
  barding_breastplate: {name: ["Barding: Breastplate", 胸甲马铠], kinds: [mounts_and_vehicles], price: {gp: 1600}, pounds: 40}
  barding_half_plate: {name: ["Barding: Half plate", 半身板甲马铠], kinds: [mounts_and_vehicles], price: {gp: 3000}, pounds: 80}
  barding_ring_mail: {name: ["Barding: Ring mail", 环甲马铠], kinds: [mounts_and_vehicles], price: {gp: 12}, pounds: 80}
  barding_chain_mail: {name: ["Barding: Chain mail", 链甲马铠], kinds: [mounts_and_vehicles], price: {gp: 300}, pounds: 110}
  barding_splint: {name: ["Barding: Splint", 板条甲马铠], kinds: [mounts_and_vehicles], price: {gp: 800}, pounds: 120}
  barding_plate: {name: ["Barding: Plate", 板甲马铠], kinds: [mounts_and_vehicles], price: {gp: 6000}, pounds: 130}
  bit_and_bridle: {name: [Bit and bridle, 嚼子和缰绳], kinds: [mounts_and_vehicles], price: {gp: 2}, pounds: 1}
  carriage: {name: [Carriage, 客运马车], kinds: [mounts_and_vehicles], price: {gp: 100}, pounds: 600}
  cart: {name: [Cart, 双轮货车], kinds: [mounts_and_vehicles], price: {gp: 15}, pounds: 200}
  chariot: {name: [Chariot, 战车], kinds: [mounts_and_vehicles], price: {gp: 250}, pounds: 100}
  animal_feed_1_day: {name: [Animal Feed (1 day), 饲料, Animal Feed], kinds: [mounts_and_vehicles], price: {cp: 5}, pounds: 10}
  saddle_exotic: {name: ["Saddle, Exotic", 特制鞍, Exotic Saddle], kinds: [mounts_and_vehicles], price: {gp: 60}, pounds: 50}
  saddle_military: {name: ["Saddle, Military", 军用鞍, Military Saddle], kinds: [mounts_and_vehicles], price: {gp: 20}, pounds: 30}
  saddle_pack: {name: ["Saddle, Pack", 驮鞍, Pack Saddle], kinds: [mounts_and_vehicles], price: {gp: 5}, pounds: 15}
  saddle_riding: {name: ["Saddle, Riding", 骑乘鞍, Riding Saddle], kinds: [mounts_and_vehicles], price: {gp: 10}, pounds: 25}
  saddlebags: {name: [Saddlebags, 鞍囊], kinds: [mounts_and_vehicles], price: {gp: 4}, pounds: 8}
  sled: {name: [Sled, 雪橇], kinds: [mounts_and_vehicles], price: {gp: 20}, pounds: 300}
  stabling_1_day: {name: [Stabling (1 day), 马厩寄养, Stabling], kinds: [mounts_and_vehicles], price: {sp: 5}}
  wagon: {name: [Wagon, 四轮货车], kinds: [mounts_and_vehicles], price: {gp: 35}, pounds: 400}
  galley: {name: [Galley, 桨帆船], kinds: [mounts_and_vehicles], price: {gp: 30000}}
  keelboat: {name: [Keelboat, 龙骨船], kinds: [mounts_and_vehicles], price: {gp: 3000}}
  longship: {name: [Longship, 长船], kinds: [mounts_and_vehicles], price: {gp: 10000}}
  rowboat: {name: [Rowboat, 划艇], kinds: [mounts_and_vehicles], price: {gp: 50}}
  sailing_ship: {name: [Sailing ship, 帆船], kinds: [mounts_and_vehicles], price: {gp: 10000}}
  warship: {name: [Warship, 战舰], kinds: [mounts_and_vehicles], price: {gp: 25000}}
