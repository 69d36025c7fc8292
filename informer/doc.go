// Package informer puts tend's compact cache behind client-go's SharedIndexInformer. A program with
// a factory switches a kind with one line, before it first asks for that kind:
//
//	err := informer.Use(factory, config, &corev1.Pod{}, informer.Options{})
//
// Its generated listers, indexers and handlers then work unchanged. [New] is for a program with
// no factory, and [Options.Keep] drops the fields that a program does not use.
//
// Objects are kept as the server sent them, and decoded for each read and event. So
// transforms and index functions run many times for one object, on several goroutines at
// once. They must be pure, and must not read from the informer.
//
// A lister's List asks for every object of its namespace, and only then looks at their
// labels, so it decodes them all. Where that is called often, use [Select] or an index.
package informer
