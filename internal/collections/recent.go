package collections

// Recent remembers values for as long as each round asks for them. The zero value is empty.
type Recent[K comparable, V any] struct{ last, this map[K]V }

// Age begins a round. It forgets what the one that ends has not asked for.
func (r *Recent[K, V]) Age() { r.last, r.this = r.this, nil }

// Get returns the value of a key, which compute makes unless this round or the last has it.
func (r *Recent[K, V]) Get(key K, compute func() V) V {
	value, ok := r.this[key]
	if ok {
		return value
	}
	if value, ok = r.last[key]; !ok {
		value = compute()
	}
	if r.this == nil {
		r.this = map[K]V{}
	}
	r.this[key] = value
	return value
}

// Forget has the next [Recent.Get] of a key compute its value anew.
func (r *Recent[K, V]) Forget(key K) {
	delete(r.last, key)
	delete(r.this, key)
}
