/** So few hard terms that a new reader has them all marked. */
export const ARTICLE = `<!doctype html><html lang="en"><title>A slow night</title><article>
<h1>A slow night</h1>
<p>Last month we attached an eBPF probe to one Linux server, and let it run through the night. In the morning we had a
long list of slow calls, and none of us had expected what stood at the top of it, or how long it had been there.</p>
<p>The software asked the database the same question again and again, and the answer was nearly always no. So we put a
Bloom filter in front of it, and the program now spends most of its time on the work that it was written to do.</p>
<p>It took us three weeks to find the cause, and one afternoon to put it right. We wrote these notes so that the next
team will not have to spend as long as we did, and we hope that you will find them useful in your own work. If you
have a question about any of it, or a story of your own, write to us and we will answer as soon as we can.</p>
</article>`;

/** Several hard terms in each of two subjects, and room for only some of them to be marked. */
export const TWO_SUBJECTS = `<!doctype html><html lang="en"><title>Notes from our cluster</title><article>
<h1>Notes from our cluster</h1>
<p>Last month we started a test on one of our machines, and let it run through the night. In the morning
we had a long list of slow calls, and none of us had expected what stood at the top of it.</p>
<p>Our servers run Kubernetes, and each pod has a sidecar that handles its traffic for the service mesh. We deploy
with Helm, and the kubelet on each node restarts whatever fails. The state of the cluster lives in etcd.</p>
<p>The security team had other worries. Every message is encrypted, and a new nonce goes into each one. They chose
Diffie-Hellman for the key exchange, because it gives forward secrecy, and they sign each request with an HMAC.</p>
<p>It took us three weeks to find the cause, and one afternoon to put it right. We wrote these notes so that the next
team will not have to spend as long as we did, and we hope that you will find them useful in your own work.</p>
</article>`;
