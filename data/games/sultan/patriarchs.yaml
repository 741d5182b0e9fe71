name: Patriarchs
extends: picture-patience
about: Picture Patience with the aces and kings laid out for you, and a second pass.
stock: {passes: 2}
ace foundations: {start: first}
king foundations: {start: first}
