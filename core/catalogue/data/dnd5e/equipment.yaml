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
  abacus: {name: Abacus, kinds: [adventuring_gear], price: {gp: 2}, pounds: 2}
  acid_vial: {name: [Acid (vial), 强酸, Acid], kinds: [adventuring_gear], price: {gp: 25}, pounds: 1, use: {reach: near, attack: ranged, effects: [{damage: {acid: 2d6}}]}}
  alchemists_fire_flask: {name: [Alchemist's fire (flask), 炽火胶, Alchemist's fire], kinds: [adventuring_gear], price: {gp: 50}, pounds: 1, use: {reach: near, attack: ranged, effects: [{gives: [on_fire_d4]}]}}
  alms_box: {name: Alms box, kinds: [adventuring_gear]}
  arrow: {name: [Arrow, 箭], kinds: [adventuring_gear], price: {gp: 1}, pounds: 1, lot: 20}
  block_of_incense: {name: Block of incense, kinds: [adventuring_gear]}
  blowgun_needle: {name: Blowgun needle, kinds: [adventuring_gear], price: {gp: 1}, pounds: 1, lot: 50}
  censer: {name: Censer, kinds: [adventuring_gear]}
  crossbow_bolt: {name: [Crossbow bolt, 弩矢], kinds: [adventuring_gear], price: {gp: 1}, pounds: 1.5, lot: 20}
  sling_bullet: {name: Sling bullet, kinds: [adventuring_gear], price: {cp: 4}, pounds: 1.5, lot: 20}
  amulet: {name: Amulet, kinds: [adventuring_gear], price: {gp: 5}, pounds: 1}
  antitoxin_vial: {name: [Antitoxin (vial), '', Antitoxin], kinds: [adventuring_gear], price: {gp: 50}}
  crystal: {name: Crystal, kinds: [adventuring_gear], price: {gp: 10}, pounds: 1}
  orb: {name: Orb, kinds: [adventuring_gear], price: {gp: 20}, pounds: 3}
  rod: {name: Rod, kinds: [adventuring_gear], price: {gp: 10}, pounds: 2}
  staff: {name: Staff, kinds: [adventuring_gear], price: {gp: 5}, pounds: 4}
  wand: {name: Wand, kinds: [adventuring_gear], price: {gp: 10}, pounds: 1}
  backpack: {name: [Backpack, 背包], kinds: [adventuring_gear], price: {gp: 2}, pounds: 5}
  ball_bearings_bag_of_1000: {name: ['Ball bearings (bag of 1,000)', '', Ball bearings], kinds: [adventuring_gear], price: {gp: 1}, pounds: 2}
  barrel: {name: Barrel, kinds: [adventuring_gear], price: {gp: 2}, pounds: 70}
  basket: {name: Basket, kinds: [adventuring_gear], price: {sp: 4}, pounds: 2}
  bedroll: {name: Bedroll, kinds: [adventuring_gear], price: {gp: 1}, pounds: 7}
  bell: {name: Bell, kinds: [adventuring_gear], price: {gp: 1}}
  blanket: {name: Blanket, kinds: [adventuring_gear], price: {sp: 5}, pounds: 3}
  block_and_tackle: {name: Block and tackle, kinds: [adventuring_gear], price: {gp: 1}, pounds: 5}
  book: {name: Book, kinds: [adventuring_gear], price: {gp: 25}, pounds: 5}
  bottle_glass: {name: ['Bottle, glass', '', glass Bottle], kinds: [adventuring_gear], price: {gp: 2}, pounds: 2}
  bucket: {name: Bucket, kinds: [adventuring_gear], price: {cp: 5}, pounds: 2}
  caltrops: {name: Caltrops, kinds: [adventuring_gear], price: {cp: 5}, pounds: 2}
  candle: {name: Candle, kinds: [adventuring_gear], price: {cp: 1}}
  case_crossbow_bolt: {name: ['Case, crossbow bolt', '', crossbow bolt Case], kinds: [adventuring_gear], price: {gp: 1}, pounds: 1}
  case_map_or_scroll: {name: ['Case, map or scroll', '', map or scroll Case], kinds: [adventuring_gear], price: {gp: 1}, pounds: 1}
  chain_10_feet: {name: [Chain (10 feet), '', Chain], kinds: [adventuring_gear], price: {gp: 5}, pounds: 10}
  chalk_1_piece: {name: [Chalk (1 piece), '', Chalk], kinds: [adventuring_gear], price: {cp: 1}}
  chest: {name: Chest, kinds: [adventuring_gear], price: {gp: 5}, pounds: 25}
  clothes_common: {name: ['Clothes, common', '', common Clothes], kinds: [adventuring_gear], price: {sp: 5}, pounds: 3}
  clothes_costume: {name: ['Clothes, costume', '', costume Clothes], kinds: [adventuring_gear], price: {gp: 5}, pounds: 4}
  clothes_fine: {name: ['Clothes, fine', '', fine Clothes], kinds: [adventuring_gear], price: {gp: 15}, pounds: 6}
  clothes_travelers: {name: ['Clothes, traveler''s', '', traveler's Clothes], kinds: [adventuring_gear], price: {gp: 2}, pounds: 4}
  component_pouch: {name: Component pouch, kinds: [adventuring_gear], price: {gp: 25}, pounds: 2}
  crowbar: {name: Crowbar, kinds: [adventuring_gear], price: {gp: 2}, pounds: 5}
  sprig_of_mistletoe: {name: Sprig of mistletoe, kinds: [adventuring_gear], price: {gp: 1}}
  totem: {name: Totem, kinds: [adventuring_gear], price: {gp: 1}}
  wooden_staff: {name: Wooden staff, kinds: [adventuring_gear], price: {gp: 5}, pounds: 4}
  yew_wand: {name: Yew wand, kinds: [adventuring_gear], price: {gp: 10}, pounds: 1}
  emblem: {name: Emblem, kinds: [adventuring_gear], price: {gp: 5}}
  fishing_tackle: {name: Fishing tackle, kinds: [adventuring_gear], price: {gp: 1}, pounds: 4}
  flask_or_tankard: {name: Flask or tankard, kinds: [adventuring_gear], price: {cp: 2}, pounds: 1}
  grappling_hook: {name: Grappling hook, kinds: [adventuring_gear], price: {gp: 2}, pounds: 4}
  hammer: {name: Hammer, kinds: [adventuring_gear], price: {gp: 1}, pounds: 3}
  hammer_sledge: {name: ['Hammer, sledge', '', sledge Hammer], kinds: [adventuring_gear], price: {gp: 2}, pounds: 10}
  holy_water_flask: {name: [Holy water (flask), 圣水, Holy water], kinds: [adventuring_gear], price: {gp: 25}, pounds: 1, use: {reach: near, attack: ranged, effects: [{damage: {radiant: 2d6}, only: {kinds: [fiend, undead]}}]}}
  hourglass: {name: Hourglass, kinds: [adventuring_gear], price: {gp: 25}, pounds: 1}
  hunting_trap: {name: Hunting trap, kinds: [adventuring_gear], price: {gp: 5}, pounds: 25}
  ink_1_ounce_bottle: {name: [Ink (1 ounce bottle), '', Ink], kinds: [adventuring_gear], price: {gp: 10}}
  ink_pen: {name: Ink pen, kinds: [adventuring_gear], price: {cp: 2}}
  jug_or_pitcher: {name: Jug or pitcher, kinds: [adventuring_gear], price: {cp: 2}, pounds: 4}
  climbers_kit: {name: Climber's Kit, kinds: [adventuring_gear], price: {gp: 25}, pounds: 12}
  disguise_kit: {name: Disguise Kit, kinds: [adventuring_gear], price: {gp: 25}, pounds: 3}
  forgery_kit: {name: Forgery Kit, kinds: [adventuring_gear], price: {gp: 15}, pounds: 5}
  herbalism_kit: {name: Herbalism Kit, kinds: [adventuring_gear], price: {gp: 5}, pounds: 3}
  healers_kit: {name: [Healer's Kit, 医疗包], kinds: [adventuring_gear], price: {gp: 5}, pounds: 3, use: {side: ally, uses: {times: 10}, effects: [{life: stabilises}]}}
  mess_kit: {name: Mess Kit, kinds: [adventuring_gear], price: {sp: 2}, pounds: 1}
  poisoners_kit: {name: Poisoner's Kit, kinds: [adventuring_gear], price: {gp: 50}, pounds: 2}
  ladder_10_foot: {name: [Ladder (10-foot), '', Ladder], kinds: [adventuring_gear], price: {sp: 1}, pounds: 25}
  lamp: {name: Lamp, kinds: [adventuring_gear], price: {sp: 5}, pounds: 1}
  lantern_bullseye: {name: ['Lantern, bullseye', '', bullseye Lantern], kinds: [adventuring_gear], price: {gp: 10}, pounds: 2}
  lantern_hooded: {name: ['Lantern, hooded', '', hooded Lantern], kinds: [adventuring_gear], price: {gp: 5}, pounds: 2}
  little_bag_of_sand: {name: Little bag of sand, kinds: [adventuring_gear]}
  lock: {name: Lock, kinds: [adventuring_gear], price: {gp: 10}, pounds: 1}
  magnifying_glass: {name: Magnifying glass, kinds: [adventuring_gear], price: {gp: 100}}
  manacles: {name: Manacles, kinds: [adventuring_gear], price: {gp: 2}, pounds: 6}
  mirror_steel: {name: ['Mirror, steel', '', steel Mirror], kinds: [adventuring_gear], price: {gp: 5}, pounds: 0.5}
  oil_flask: {name: [Oil (flask), '', Oil], kinds: [adventuring_gear], price: {sp: 1}, pounds: 1}
  paper_one_sheet: {name: [Paper (one sheet), '', Paper], kinds: [adventuring_gear], price: {sp: 2}}
  parchment_one_sheet: {name: [Parchment (one sheet), '', Parchment], kinds: [adventuring_gear], price: {sp: 1}}
  perfume_vial: {name: [Perfume (vial), '', Perfume], kinds: [adventuring_gear], price: {gp: 5}}
  pick_miners: {name: ['Pick, miner''s', '', miner's Pick], kinds: [adventuring_gear], price: {gp: 2}, pounds: 10}
  piton: {name: Piton, kinds: [adventuring_gear], price: {cp: 5}, pounds: 0.25}
  poison_basic_vial: {name: ['Poison, basic (vial)', '', basic Poison], kinds: [adventuring_gear], price: {gp: 100}}
  pole_10_foot: {name: [Pole (10-foot), '', Pole], kinds: [adventuring_gear], price: {cp: 5}, pounds: 7}
  pot_iron: {name: ['Pot, iron', '', iron Pot], kinds: [adventuring_gear], price: {gp: 2}, pounds: 10}
  pouch: {name: Pouch, kinds: [adventuring_gear], price: {sp: 5}, pounds: 1}
  quiver: {name: Quiver, kinds: [adventuring_gear], price: {gp: 1}, pounds: 1}
  ram_portable: {name: ['Ram, portable', '', portable Ram], kinds: [adventuring_gear], price: {gp: 4}, pounds: 35}
  rations_1_day: {name: [Rations (1 day), 口粮, Rations], kinds: [adventuring_gear], price: {sp: 5}, pounds: 2}
  reliquary: {name: Reliquary, kinds: [adventuring_gear], price: {gp: 5}, pounds: 2}
  robes: {name: Robes, kinds: [adventuring_gear], price: {gp: 1}, pounds: 4}
  rope_hempen_50_feet: {name: ['Rope, hempen (50 feet)', 麻绳, hempen Rope], kinds: [adventuring_gear], price: {gp: 1}, pounds: 10}
  rope_silk_50_feet: {name: ['Rope, silk (50 feet)', '', silk Rope], kinds: [adventuring_gear], price: {gp: 10}, pounds: 5}
  sack: {name: Sack, kinds: [adventuring_gear], price: {cp: 1}, pounds: 0.5}
  scale_merchants: {name: ['Scale, merchant''s', '', merchant's Scale], kinds: [adventuring_gear], price: {gp: 5}, pounds: 3}
  sealing_wax: {name: Sealing wax, kinds: [adventuring_gear], price: {sp: 5}}
  shovel: {name: Shovel, kinds: [adventuring_gear], price: {gp: 2}, pounds: 5}
  signal_whistle: {name: Signal whistle, kinds: [adventuring_gear], price: {cp: 5}}
  signet_ring: {name: Signet ring, kinds: [adventuring_gear], price: {gp: 5}}
  small_knife: {name: Small knife, kinds: [adventuring_gear]}
  soap: {name: Soap, kinds: [adventuring_gear], price: {cp: 2}}
  spellbook: {name: [Spellbook, 法术书], kinds: [adventuring_gear], price: {gp: 50}, pounds: 3}
  spike_iron: {name: ['Spike, iron', '', iron Spike], kinds: [adventuring_gear], price: {sp: 1}, pounds: 5}
  spyglass: {name: Spyglass, kinds: [adventuring_gear], price: {gp: 1000}, pounds: 1}
  string_10_feet: {name: [String (10 feet), '', String], kinds: [adventuring_gear]}
  tent_two_person: {name: ['Tent, two-person', '', two-person Tent], kinds: [adventuring_gear], price: {gp: 2}, pounds: 20}
  tinderbox: {name: Tinderbox, kinds: [adventuring_gear], price: {sp: 5}, pounds: 1}
  torch: {name: [Torch, 火把], kinds: [adventuring_gear], price: {cp: 1}, pounds: 1}
  vestments: {name: Vestments, kinds: [adventuring_gear]}
  vial: {name: Vial, kinds: [adventuring_gear], price: {gp: 1}}
  waterskin: {name: Waterskin, kinds: [adventuring_gear], price: {sp: 2}, pounds: 5}
  whetstone: {name: Whetstone, kinds: [adventuring_gear], price: {cp: 1}, pounds: 1}
  burglars_pack: {name: Burglar's Pack, kinds: [adventuring_gear], price: {gp: 16}, contents: {backpack: 1, ball_bearings_bag_of_1000: 1, string_10_feet: 1, bell: 1, candle: 5, crowbar: 1, hammer: 1, piton: 10, lantern_hooded: 1, oil_flask: 2, rations_1_day: 5, tinderbox: 1, waterskin: 1, rope_hempen_50_feet: 1}}
  diplomats_pack: {name: Diplomat's Pack, kinds: [adventuring_gear], price: {gp: 39}, contents: {chest: 1, case_map_or_scroll: 2, clothes_fine: 1, ink_1_ounce_bottle: 1, ink_pen: 1, lamp: 1, oil_flask: 2, paper_one_sheet: 5, perfume_vial: 1, sealing_wax: 1, soap: 1}}
  dungeoneers_pack: {name: Dungeoneer's Pack, kinds: [adventuring_gear], price: {gp: 12}, contents: {backpack: 1, crowbar: 1, hammer: 1, piton: 10, torch: 10, tinderbox: 1, rations_1_day: 10, waterskin: 1, rope_hempen_50_feet: 1}}
  entertainers_pack: {name: Entertainer's Pack, kinds: [adventuring_gear], price: {gp: 40}, contents: {backpack: 1, bedroll: 1, clothes_costume: 2, candle: 5, rations_1_day: 5, waterskin: 1, disguise_kit: 1}}
  explorers_pack: {name: Explorer's Pack, kinds: [adventuring_gear], price: {gp: 10}, contents: {backpack: 1, bedroll: 1, mess_kit: 1, tinderbox: 1, torch: 10, rations_1_day: 10, waterskin: 1, rope_hempen_50_feet: 1}}
  priests_pack: {name: Priest's Pack, kinds: [adventuring_gear], price: {gp: 19}, contents: {backpack: 1, blanket: 1, candle: 10, tinderbox: 1, rations_1_day: 2, waterskin: 1, alms_box: 1, block_of_incense: 2, censer: 1, vestments: 1}}
  scholars_pack: {name: Scholar's Pack, kinds: [adventuring_gear], price: {gp: 40}, contents: {backpack: 1, book: 1, ink_1_ounce_bottle: 1, ink_pen: 1, parchment_one_sheet: 10, little_bag_of_sand: 1, small_knife: 1}}
  alchemists_supplies: {name: Alchemist's Supplies, kinds: [tools], price: {gp: 50}, pounds: 8}
  brewers_supplies: {name: Brewer's Supplies, kinds: [tools], price: {gp: 20}, pounds: 9}
  calligraphers_supplies: {name: Calligrapher's Supplies, kinds: [tools], price: {gp: 10}, pounds: 5}
  carpenters_tools: {name: Carpenter's Tools, kinds: [tools], price: {gp: 8}, pounds: 6}
  cartographers_tools: {name: Cartographer's Tools, kinds: [tools], price: {gp: 15}, pounds: 6}
  cobblers_tools: {name: Cobbler's Tools, kinds: [tools], price: {gp: 5}, pounds: 5}
  cooks_utensils: {name: Cook's utensils, kinds: [tools], price: {gp: 1}, pounds: 8}
  glassblowers_tools: {name: Glassblower's Tools, kinds: [tools], price: {gp: 30}, pounds: 5}
  jewelers_tools: {name: Jeweler's Tools, kinds: [tools], price: {gp: 25}, pounds: 2}
  leatherworkers_tools: {name: Leatherworker's Tools, kinds: [tools], price: {gp: 5}, pounds: 5}
  masons_tools: {name: Mason's Tools, kinds: [tools], price: {gp: 10}, pounds: 8}
  painters_supplies: {name: Painter's Supplies, kinds: [tools], price: {gp: 10}, pounds: 5}
  potters_tools: {name: Potter's Tools, kinds: [tools], price: {gp: 10}, pounds: 3}
  smiths_tools: {name: Smith's Tools, kinds: [tools], price: {gp: 20}, pounds: 8}
  tinkers_tools: {name: Tinker's Tools, kinds: [tools], price: {gp: 50}, pounds: 10}
  weavers_tools: {name: Weaver's Tools, kinds: [tools], price: {gp: 1}, pounds: 5}
  woodcarvers_tools: {name: Woodcarver's Tools, kinds: [tools], price: {gp: 1}, pounds: 5}
  dice_set: {name: Dice Set, kinds: [tools], price: {sp: 1}}
  playing_card_set: {name: Playing Card Set, kinds: [tools], price: {sp: 5}}
  bagpipes: {name: Bagpipes, kinds: [tools], price: {gp: 30}, pounds: 6}
  drum: {name: Drum, kinds: [tools], price: {gp: 6}, pounds: 3}
  dulcimer: {name: Dulcimer, kinds: [tools], price: {gp: 25}, pounds: 10}
  flute: {name: Flute, kinds: [tools], price: {gp: 2}, pounds: 1}
  lute: {name: Lute, kinds: [tools], price: {gp: 35}, pounds: 2}
  lyre: {name: Lyre, kinds: [tools], price: {gp: 30}, pounds: 2}
  horn: {name: Horn, kinds: [tools], price: {gp: 3}, pounds: 2}
  pan_flute: {name: Pan flute, kinds: [tools], price: {gp: 12}, pounds: 2}
  shawm: {name: Shawm, kinds: [tools], price: {gp: 2}, pounds: 1}
  viol: {name: Viol, kinds: [tools], price: {gp: 30}, pounds: 1}
  navigators_tools: {name: Navigator's Tools, kinds: [tools], price: {gp: 25}, pounds: 2}
  thieves_tools: {name: [Thieves' Tools, 盗贼工具], kinds: [tools], price: {gp: 25}, pounds: 1}
  camel: {name: Camel, kinds: [mounts_and_vehicles], price: {gp: 50}}
  donkey: {name: Donkey, kinds: [mounts_and_vehicles], price: {gp: 8}}
  mule: {name: Mule, kinds: [mounts_and_vehicles], price: {gp: 8}}
  elephant: {name: Elephant, kinds: [mounts_and_vehicles], price: {gp: 200}}
  horse_draft: {name: ['Horse, draft', '', draft Horse], kinds: [mounts_and_vehicles], price: {gp: 50}}
  horse_riding: {name: ['Horse, riding', '', riding Horse], kinds: [mounts_and_vehicles], price: {gp: 75}}
  mastiff: {name: Mastiff, kinds: [mounts_and_vehicles], price: {gp: 25}}
  pony: {name: Pony, kinds: [mounts_and_vehicles], price: {gp: 30}}
  warhorse: {name: Warhorse, kinds: [mounts_and_vehicles], price: {gp: 400}}
  barding_padded: {name: 'Barding: Padded', kinds: [mounts_and_vehicles], price: {gp: 20}, pounds: 16}
  barding_leather: {name: 'Barding: Leather', kinds: [mounts_and_vehicles], price: {gp: 40}, pounds: 20}
  barding_studded_leather: {name: 'Barding: Studded Leather', kinds: [mounts_and_vehicles], price: {gp: 180}, pounds: 26}
  barding_hide: {name: 'Barding: Hide', kinds: [mounts_and_vehicles], price: {gp: 40}, pounds: 24}
  barding_chain_shirt: {name: 'Barding: Chain shirt', kinds: [mounts_and_vehicles], price: {gp: 200}, pounds: 40}
  barding_scale_mail: {name: 'Barding: Scale mail', kinds: [mounts_and_vehicles], price: {gp: 200}, pounds: 90}
  barding_breastplate: {name: 'Barding: Breastplate', kinds: [mounts_and_vehicles], price: {gp: 1600}, pounds: 40}
  barding_half_plate: {name: 'Barding: Half plate', kinds: [mounts_and_vehicles], price: {gp: 3000}, pounds: 80}
  barding_ring_mail: {name: 'Barding: Ring mail', kinds: [mounts_and_vehicles], price: {gp: 12}, pounds: 80}
  barding_chain_mail: {name: 'Barding: Chain mail', kinds: [mounts_and_vehicles], price: {gp: 300}, pounds: 110}
  barding_splint: {name: 'Barding: Splint', kinds: [mounts_and_vehicles], price: {gp: 800}, pounds: 120}
  barding_plate: {name: 'Barding: Plate', kinds: [mounts_and_vehicles], price: {gp: 6000}, pounds: 130}
  bit_and_bridle: {name: Bit and bridle, kinds: [mounts_and_vehicles], price: {gp: 2}, pounds: 1}
  carriage: {name: Carriage, kinds: [mounts_and_vehicles], price: {gp: 100}, pounds: 600}
  cart: {name: Cart, kinds: [mounts_and_vehicles], price: {gp: 15}, pounds: 200}
  chariot: {name: Chariot, kinds: [mounts_and_vehicles], price: {gp: 250}, pounds: 100}
  animal_feed_1_day: {name: [Animal Feed (1 day), '', Animal Feed], kinds: [mounts_and_vehicles], price: {cp: 5}, pounds: 10}
  saddle_exotic: {name: ['Saddle, Exotic', '', Exotic Saddle], kinds: [mounts_and_vehicles], price: {gp: 60}, pounds: 50}
  saddle_military: {name: ['Saddle, Military', '', Military Saddle], kinds: [mounts_and_vehicles], price: {gp: 20}, pounds: 30}
  saddle_pack: {name: ['Saddle, Pack', '', Pack Saddle], kinds: [mounts_and_vehicles], price: {gp: 5}, pounds: 15}
  saddle_riding: {name: ['Saddle, Riding', '', Riding Saddle], kinds: [mounts_and_vehicles], price: {gp: 10}, pounds: 25}
  saddlebags: {name: Saddlebags, kinds: [mounts_and_vehicles], price: {gp: 4}, pounds: 8}
  sled: {name: Sled, kinds: [mounts_and_vehicles], price: {gp: 20}, pounds: 300}
  stabling_1_day: {name: [Stabling (1 day), '', Stabling], kinds: [mounts_and_vehicles], price: {sp: 5}}
  wagon: {name: Wagon, kinds: [mounts_and_vehicles], price: {gp: 35}, pounds: 400}
  galley: {name: Galley, kinds: [mounts_and_vehicles], price: {gp: 30000}}
  keelboat: {name: Keelboat, kinds: [mounts_and_vehicles], price: {gp: 3000}}
  longship: {name: Longship, kinds: [mounts_and_vehicles], price: {gp: 10000}}
  rowboat: {name: Rowboat, kinds: [mounts_and_vehicles], price: {gp: 50}}
  sailing_ship: {name: Sailing ship, kinds: [mounts_and_vehicles], price: {gp: 10000}}
  warship: {name: Warship, kinds: [mounts_and_vehicles], price: {gp: 25000}}
