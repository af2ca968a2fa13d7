gear:
  knife:
    name: [Knife, 小刀, dagger, switchblade, 匕首, 刀]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {lethal: "{strength + 1 + extra}d10cs>=6"}}]}
  silver_knife:
    name: [Silver knife, 银刀, silver dagger]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {silver: "{strength + 1 + extra}d10cs>=6"}}]}
  club:
    name: [Club, 棍棒, baseball bat, bat, crowbar, 球棒, 撬棍]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {bashing: "{strength + 2 + extra}d10cs>=6"}}]}
  stake:
    name: [Stake, 木桩]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {lethal: "{strength + 1 + extra}d10cs>=6"}}]}
  sword:
    name: [Sword, 剑, machete, katana, 砍刀, 劍]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {lethal: "{strength + 2 + extra}d10cs>=6"}}]}
  axe:
    name: [Axe, 斧, ax, 斧头]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {lethal: "{strength + 3 + extra}d10cs>=6"}}]}
  pistol:
    name: [Pistol, 手枪, handgun, gun, 手槍]
    kinds: [weapon, firearm]
    rapid: 2
    use: {attack: ranged, reach: far, far_difficulty: hard, holds: 15, effects: [{damage: {gunshot: "{4 + extra}d10cs>=6"}}]}
  revolver:
    name: [Revolver, 左轮手枪, heavy pistol, 左轮]
    kinds: [weapon, firearm]
    use: {attack: ranged, reach: far, far_difficulty: hard, holds: 6, effects: [{damage: {gunshot: "{5 + extra}d10cs>=6"}}]}
  smg:
    name: [Submachine gun, 冲锋枪, smg]
    kinds: [weapon, firearm]
    rapid: 3
    use: {attack: ranged, reach: far, far_difficulty: hard, holds: 9, effects: [{damage: {gunshot: "{4 + extra}d10cs>=6"}}]}
  shotgun:
    name: [Shotgun, 霰弹枪, 霰彈槍]
    kinds: [weapon, firearm]
    use: {attack: ranged, reach: near, holds: 5, effects: [{damage: {gunshot: "{7 + extra}d10cs>=6"}}]}
  rifle:
    name: [Rifle, 步枪, 步槍]
    kinds: [weapon, firearm]
    use: {attack: ranged, reach: far, holds: 4, effects: [{damage: {gunshot: "{7 + extra}d10cs>=6"}}]}
  crossbow:
    name: [Crossbow, 弩]
    kinds: [weapon]
    use: {attack: ranged, reach: far, holds: 1, effects: [{damage: {lethal: "{5 + extra}d10cs>=6"}}]}
  firebomb:
    name: [Firebomb, 燃烧瓶, molotov, molotov cocktail]
    use: {reach: near, targets: area, effects: [{check: {stat: athletics}, damage: {fire: 1d3}}]}
  leather_jacket: {name: [Leather jacket, 皮夹克], kinds: [protection], soak: 1}
  vest: {name: [Bulletproof vest, 防弹背心, kevlar vest, 防弹衣], kinds: [protection], soak: 2}
