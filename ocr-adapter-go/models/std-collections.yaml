language: go
imports: [slices, maps]
behaviours:
  same: [slices.Clone, maps.Clone]
  merge: [maps.Copy]
  contains: [slices.Contains]
  keys: [maps.Keys]
  values: [maps.Values]
