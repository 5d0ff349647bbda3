//go:build e2e

package e2e

import ("testing";"time";"github.com/chromedp/cdproto/performance";"github.com/chromedp/cdproto/cdp";"github.com/chromedp/chromedp/kb")

func TestZZPerf(t *testing.T) {
	for _, link := range []string{"hidden=16,16,16,16,16,16,16,16", "data=digits&hidden=64", "hidden=512,512,512,512,512,512,512,512&rate=0.01", "tab=iterations"} {
	 t.Run(link, func(t *testing.T){
		p := open(t, link+"&pace=max&init=xavier&target=0&epochs=1000000000", deviceScale(2))
		p.waitText("#status","Ready")
		time.Sleep(time.Second)
		p.run(`window.long=[]; new PerformanceObserver(l=>l.getEntries().forEach(e=>long.push(Math.round(e.duration)))).observe({entryTypes:["longtask"]})`)
		send(p, performance.Enable, performance.EnableParams{TimeDomain:"threadTicks"})
		cpu := func() (s float64) { for _, m := range send(p, performance.GetMetrics, cdp.Empty{}).Metrics { if m.Name=="TaskDuration" { s = m.Value } }; return }
		p.click("#train")
		c0 := cpu()
		t.Log(eval[string](p, `new Promise(done=>{let n=0,t0=performance.now(),ds=[],hit; const o=CanvasRenderingContext2D.prototype.clearRect; CanvasRenderingContext2D.prototype.clearRect=function(...a){if(this.canvas.id=="network-diagram")hit=1; o.apply(this,a)};
		const raf=requestAnimationFrame; window.requestAnimationFrame=f=>raf(t=>{hit=0;const a=performance.now();f(t);if(hit)ds.push(performance.now()-a)});
		 const f=()=>{n++; if(performance.now()-t0<3000)raf(f); else {ds.sort((a,b)=>a-b);done(JSON.stringify({frames:n,draws:ds.length,med:ds[ds.length>>1],max:ds.at(-1),long,u:document.querySelector("#figure-updates").textContent}))}};raf(f)})`))
		t.Log("cpu ms", 1000*(cpu()-c0))
		timed := func(act, until string) float64 { return eval[float64](p, `new Promise(done=>{const t0=performance.now(),s=document.querySelector("#status");new MutationObserver(()=>{if(`+until+`)done(performance.now()-t0)}).observe(s,{attributes:true});`+act+`})`) }
		t.Log("pause", timed(`document.querySelector("#train").click()`, `s.dataset.running=="false"`))
		time.Sleep(time.Second)
		t.Log("rewind", timed(`const c=document.querySelector("#loss-chart"),r=c.getBoundingClientRect();c.dispatchEvent(new MouseEvent("click",{clientX:r.left+r.width*0.7,clientY:r.top+50}))`, `s.dataset.rewound=="true"`), p.text("#status"))
	})}
}

func TestZZShots(t *testing.T) {
	for name, c := range map[string]struct{link string; o []option}{
	 "step": {"preset=walkthrough&tab=step&step=errors", nil}, "step-dark": {"tab=step&weight=1,1,1", []option{dark, language("zh-CN")}},
	 "deep": {"hidden=16,16,16,16,16,16,16,16&init=xavier", []option{deviceScale(2)}},
	} {
	 t.Run(name, func(t *testing.T){
		p := open(t, c.link+"&pace=max", c.o...)
		if name == "own-phone" { p.click("#own-network"); p.waitFor("#own"); p.screenshot(name); p.press(kb.Escape); name="head-phone" }
		time.Sleep(900*time.Millisecond)
		p.screenshot(name)
	})}
}

func TestZZMicro(t *testing.T) {
	p := open(t, "show=chart")
	send(p, performance.Enable, performance.EnableParams{TimeDomain:"threadTicks"})
	cpu := func() (s float64) { for _, m := range send(p, performance.GetMetrics, cdp.Empty{}).Metrics { if m.Name=="TaskDuration" { s = m.Value } }; return }
	for _, v := range []string{"7,0,1,0","25,0,1,0","25,1,1,0","7,0,1,1","7,0,0,1","7,0,0,0","7,0,1,2"} {
		c0 := cpu()
		p.run(`new Promise(done=>setTimeout(()=>{((levels,curve,dash,single)=>{const c=document.createElement("canvas");c.width=1200;c.height=500;const x=c.getContext("2d",{willReadFrequently:true});x.scale(2,2);
		for(let n=0;n<5;n++){for(let l=0;l<7;l++){const ps={};for(let i=0;i<16;i++)for(let j=0;j<16;j++){const w=Math.random()*1.4-.7,k=Math.round(Math.sqrt(Math.abs(w))*(levels-1))*Math.sign(w);(ps[k]??=[]).push([l*55,i*14+5,l*55+45,j*14+5])}
		for(const k in ps){const s=(k/(levels-1))**2;let w=.13+s*1;x.globalAlpha=1;if(single==2){x.globalAlpha=Math.min(1,w);w=.5};x.lineWidth=w;x.setLineDash(k<0&&dash?[5.5,2.6]:[]);
		if(single==1)for(const [a,b,c,d] of ps[k]){x.beginPath();x.moveTo(a,b);x.lineTo(c,d);x.stroke()}
		else x.stroke(new Path2D(ps[k].map(([a,b,c,d])=>curve?"M"+a+" "+b+"C"+(a+15)+" "+(b+(d-b)*.15)+" "+(c-15)+" "+(d-(d-b)*.15)+" "+c+" "+d:"M"+a+" "+b+"L"+c+" "+d).join("")))}}x.getImageData(0,0,1,1)}})(`+v+`);done()}))`)
		t.Log(v, 200*(cpu()-c0))
	}
}
