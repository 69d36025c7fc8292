// Package cache keeps a live local copy of Kubernetes objects. It does the job of
// client-go's informers and listers in a fraction of their memory.
//
// It holds each object as the server's own bytes, most of them as the few in
// which they differ from a like object, and scans only their metadata. A read
// decodes a private copy. So taking objects in is cheap, one object that does not
// fit the Go type fails only its own read, and no caller can corrupt the cache.
// Reads are the dear side: narrow them with a [Filter], which acts before decoding, or
// keep only the fields that are used, by [Options.Keep].
//
// # Guarantees
//
// Every list is consistent, and is taken whole or not at all. Watches resume
// where they left off. If the server cannot do that, the cache lists again, and
// subscribers get only the differences. It never gives up, and while the server is
// away it answers with what it last knew: see [Cache.Err].
//
// If the watch is refused or keeps failing, it lists again at the pace of its backoff.
// If its resource goes, it looks for the kind in another version or scope.
//
// A read never takes "not known" for "not there". It fails with [ErrNotSynced]
// before the first list, with [ErrNotCached] outside the cache's namespaces, and with
// [kube.ErrNotServed] once the version that it names is retired.
//
// A subscriber holds up neither the cache nor other subscribers. If it falls
// behind it misses intermediate versions, and never the last one.
//
// # Limits
//
// Each namespace of [Cache.SetNamespaces] has its own watch, so changes are in
// order only within one.
//
// A connection that dies in silence is noticed within 45 seconds on HTTP/2, and
// on HTTP/1.1 within 15 seconds after [Options.WatchTimeout].
//
// A restore of etcd to an earlier state is noticed after a broken or a silent
// watch. It slips by if the server has passed the cache's version again by then;
// restoring with etcdutl's --bump-revision and --mark-compacted rules that out.
package cache
