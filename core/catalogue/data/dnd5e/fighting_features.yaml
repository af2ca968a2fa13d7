traits:
  sneak_attack: {name: [Sneak Attack, 偷袭]}
  rage: {name: [Rage, 狂暴]}
  second_wind: {name: [Second Wind, 回气]}
  action_surge: {name: [Action Surge, 动作如潮]}
  divine_smite: {name: [Divine Smite, 至圣斩]}
