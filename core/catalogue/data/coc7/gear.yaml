gear:
  knife:
    name: [Knife, 小刀, pocket knife, switchblade, dagger, 匕首, 折刀, 刀]
    kinds: [weapon]
    use: {attack: melee, impales: true, effects: [{damage: {piercing: 1d4+mod}}]}
  machete:
    name: [Machete, 砍刀, cleaver, 开山刀]
    kinds: [weapon]
    use: {attack: melee, impales: true, effects: [{damage: {cutting: 1d8+mod}}]}
  sword:
    name: [Sword, 剑, sabre, saber, sword cane, 军刀, 劍]
    kinds: [weapon]
    use: {attack: melee, impales: true, effects: [{damage: {cutting: 1d6+1+mod}}]}
  axe:
    name: [Axe, 斧, ax, hatchet, 斧头, 消防斧]
    kinds: [weapon]
    use: {attack: melee, impales: true, effects: [{damage: {cutting: 1d8+1+mod}}]}
  spear:
    name: [Spear, 矛, harpoon, pitchfork, 长矛, 鱼叉]
    kinds: [weapon]
    use: {attack: melee, impales: true, effects: [{damage: {piercing: 1d8+mod}}]}
  knuckles:
    name: [Brass knuckles, 指虎, knuckles]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {blunt: 1d3+1+mod}}]}
  club:
    name: [Club, 短棍, truncheon, nightstick, cane, walking stick, 警棍, 手杖]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {blunt: 1d6+mod}}]}
  crowbar:
    name: [Crowbar, 撬棍, baseball bat, bat, shovel, 球棒, 铁锹]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {blunt: 1d8+mod}}]}
  torch:
    name: [Burning torch, 燃烧的火把, 火把]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {fire: 1d6}}]}
  derringer:
    name: [Derringer, 袖珍手枪, pocket pistol]
    kinds: [weapon, firearm]
    use:
      <<: &handgun {attack: ranged, reach: far, far_difficulty: hard, skill: handgun, impales: true, jams_from: 100}
      holds: 2
      far_difficulty: extreme
      effects: [{damage: {gunshot: 1d6}}]
  revolver:
    name: [Revolver, 左轮手枪, .38 revolver, ".38", 左轮, 左輪手槍]
    kinds: [weapon, firearm]
    rapid: 3
    use: {<<: *handgun, holds: 6, effects: [{damage: {gunshot: 1d10}}]}
  pistol:
    name: [Pistol, 手枪, handgun, gun, automatic, 自动手枪, 手槍]
    kinds: [weapon, firearm]
    rapid: 3
    use: {<<: *handgun, holds: 8, jams_from: 99, effects: [{damage: {gunshot: 1d8}}]}
  heavy_pistol:
    name: [Heavy pistol, 大口径手枪, .45 automatic, ".45"]
    kinds: [weapon, firearm]
    rapid: 3
    use: {<<: *handgun, holds: 7, effects: [{damage: {gunshot: 1d10+2}}]}
  rifle:
    name: [Rifle, 步枪, hunting rifle, carbine, 猎枪, 步槍]
    kinds: [weapon, firearm]
    use: {attack: ranged, reach: far, skill: rifle, impales: true, holds: 5, jams_from: 100, effects: [{damage: {gunshot: 2d6+3}}]}
  shotgun:
    name: [Shotgun, 霰弹枪, 霰彈槍]
    kinds: [weapon, firearm]
    rapid: 2
    use: {attack: ranged, reach: near, skill: rifle, holds: 2, jams_from: 100, effects: [{damage: {gunshot: 4d6}}]}
  dynamite:
    name: [Dynamite, 炸药, stick of dynamite]
    use:
      reach: near
      targets: area
      effects: [{check: {stat: throw}, save: {stat: dodge, halves: true}, damage: {blast: 3d10}}]
  leather_coat: {name: [Leather coat, 皮大衣, leather jacket, 皮夹克], kinds: [protection], soak: 1}
  vest: {name: [Bulletproof vest, 防弹背心, 防弹衣], kinds: [protection], soak: 5}
