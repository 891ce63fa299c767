format: 1
description: Oil brushwork in the footage's own colours
credit: Vincent van Gogh, Café Terrace at Night (1888)
model: csb-slim-1
strength: 1.0
keep-color: 1.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, Café Terrace at Night (1888)
  weight: 1.0
  code:
    fingerprint: 3dc89832b1ee735c
    picture: 45fe439fd957546b
    ks: -10
    style-size: 512
    values: |
      4OO0P25I0j5xskY/8lUYP25G1T77KCU/wVMBP3AAB77cV4k+9bGaP2IQ7D8WeII/CL4KPzSvOL5I
      LmU+rIgMvm6IST/eULc/E8yLP1Py2T9OWi4/HKEfPpiIUr5mMZY/0J3sP1LXdz+4bR4+2hdRP8ah
      mj7Iei0/YhAsPxz97D9yk0s//vg/P4pLDT/koF4/SCrpPUKNJj9ge+k9gy5bP/hWSj/hpwc/XDox
      vuyaEz9izTc/bG33Powjhj8uADA/crOEPpWMAj+byCQ/EdU8P139dD8wl6Q/snuwP+Udcz9OT4I/
      8g6sPgT71D4skFo//DgJPzwqSz+aGDI/aob/Pg9ksD/fMTs/CpRAP/CiyT+YdIE9sJKSP4BZIT9Q
      gHI/7SFZP5q8jT6mFM4+bAEaPxT7Dj9xc3k/RtflPkQJRD/2WpU/sq4wP+reVj/wqm29MlIXQPOa
      gT+oyP0+OFWcPnjfiD7fDPQ/FAMaQB65Mz8EW7E+4skSP4Bjmz4Ssy6/hFAKPhSyaD8UEHU+3bVw
      P5A+yD+gXHw+N6KAPzCDyz4rd1o/d3NuPzgvxD42lMs+nMYsPgZz5T570Cs/7SxDPxzOXT8Tmx8/
      dEY0P5S7iT+WB6I+wOwDPkzGSj/9xzQ/fbiNPxxdWT/G38k+OPhEvpamIj9mGd0+u9C1P0jU9z5l
      r14/DLSrP2yYqD8H9QA/phILP9q4xj6A+yK9mr7EP+Qagj5T7oE/SDTtPmaDDD8Qngs/c58IP+S+
      ED4u20Q/zOkKP2AmoDyuY7Q/gIFFPYTtxz66qkI/q7BlPxeRbj8OIbg+61NyP6YahT4sGq4/DlUY
      P8QxbT+gXKQ8JFprPweaTD9gnE4/IPPXvrtGET9XlWI/RprXPpff+z5y2Do/84ubP9Vg0j+R4Ns/
      C/R5P1OwJz+GkHg/cHinPWDnOz/I6K4/xtSXP3BiNT8A7Su+1JkzP0fsVz/WOBdAtgGpP7d8WD9c
      d8Q+mDeHPvrsaz+Hvlc/eNfiP3BpBD9Q998+XtCmPh4pPD9Qgyg/hHHGPpimRT8WNVA/mHcXP0mp
      TT9KI90+3JD+Pl7S8z5YPC4/7zMnPxyupD/QBqk/UF8tP5QZQz+w2jw/gK8oP88Vij8y5i8/0PQv
      Pwq1Cz9MeD8/XFgRP+SjPz8gi1c/1oM1P0bqLj9ZDy0/YX4jP3TLCz86wio/EoOxPtgJLT/wRI8+
      YmAxP5sUBD8z300/ocovPwehUj9eq0U/kGcBP1v1Jj9UWzk/AUNPP9wcGj9cezU/JLBdP1zCaj80
      bmM/5s4TP9T2Az9Szp4+TEQVP+6COT9VuEk/Av0yPy8bdz/gkT4/7s4+PxBvFz/wXTE/TN5XPxQ3
      Mz58vBU/Bho4P4CYPz8S3SY/ortHPxCLHj/CqjA/YpYfPx2FFz8DP48/pJKzPvyPMj9vAjY/bE47
      P8jrRT+cCDo/MiUtP8JEDD/9JDw/ZkQtP4TfMD8Qsew+KVIhP2wJTT+KrlA/yIzVPiB7Uj9Ki1o/
      l8suP+7UgT+07yQ/siMqP0enUD9cQRs/V4c/Pwy/CD8YnBQ/yjcGP0VkHT9fIDo/0BYQP8g8Yj/C
      x1Y/CI85PxTsKT+b3S0/nw0jP+LOAT9Gwjc/yqNhP0DtWT+ADCY/KFBKPzzvMz9OST8/7HgbP2ie
      8j7rrzU/wqElP6BlKD9LjAw/HPEvP0KDOj/yMzA/pEF6P8wt4T5oHw8/o+M0P4bXEj9ZTHA/HSiF
      P0SXEz9EIws/+KNYP5dHTj/lrCg/GPg4PyNVSj/HgF4/tGWKPxiAjD+OcWI/hhBHP1uxUj+8PXE/
      fXqOPyg0VD9ocHQ/egIgP7Zuaj+Ht2U/DuU5P2LQJT/XnDw/vJdPPy7Waj8HLi8/noFTP2q4aT/a
      mVY/B8V5P7zKVz8FMWU/I1iFPyjqYz9tJEo/VtRGP62bRT8OTkc/Xo82PzR4PT9Zcls/ehVaP1hm
      Vj+AAZg/q903PxHDfT/1HmM/aco2P/78Qj+08Fk/s8YeP9njRj/qiXk/SnZOP0oqSD88FU8/bx6C
      P6nUgD/dHlU/IvmAPy/maT9zshE/ZYmBP4pCRz8rM3w//VxOPyzmmj8q4A0/leRvP9QGMz/oHjI/
      F78iP8KoTj9RnXU/XDf0PgitFz+cV1E/x5CDP04eTT9kqlw/5tBbP8oDXD+kjD0/DANoP9D0UD/G
      xIA/8UoqP2BgUT/nkGg/oBRaP/o8QT+USio/voJNP84iKz+1f2Y/9ViUP7aMbj/4KCs/eqY+P4rR
      QT98XS8/LUZZP0SzbD/GykM/A8hjP9cJaD/KjIA/ylyDP9SPdz+ABzA/BnM0P/lhXj8LQkk/PMZV
      P3iGhT+I+YA/GK9qPwg0YD89YSA/rKIoP3qgaD9XcE8/TXZLP56YJj8qV24/CnNHP1BrUz89O1A/
      XsRzP6CqPD9XgpU/KB4yPxAeSj8RU4I/b8ZvP0FIdD/ADjw/urxmP5u2Uz9ZOX0//epVP/DGdT9v
      lXM/+PNHP6BmJT+yvUI/hm5NP1YAUD+oZ38/hApNP7+Fkz9HtUE/kH5VP6h0Kz/0GzY/HFktP6Y6
      Vj9bdXw/cDl4P/zTRz+oDlI/hpo8P/6iez9MSUY/ri9rP3Q5JD+aZFU/FKdhP2R1Tz+K7z0/0BdY
      P6/2Gj8QLzE/9mE/P3ViQj9u2nI/jionP/SZIz/dTko/J/CBP58pTj9CbD4/YmBPP4wlRj/a7FE/
      d8+OPyQaLT/TsTw/Ps5vP+uicT9m3Wk/Hv0zPxO4Tj+TIWg/WZmvP49zpD+CL4A/g8tgP+KZUD+g
      ZE0/7usgP0M1fz+vmik/GSZbPxTFbj/6kV8/hZQzP6pTTT+aByM/2Kt7P7WNRj+iFlE/JMxIPwjp
      oD9O/IA/SsZHP+shZj/5I0E/MKhJPyCMlz928Tw/XrtUPycePD/zj2U/xl5XPwwYUT+8PE0/1pE9
      Pw0RQD/aflw/MuA5P17HOz/ZpBI/hKUmPyUSUD94Mm4/1xdaP2hEWD8gCzc/k7JFP7Sgiz9k2Dw/
      kmuOP4CNfj/hGVs/WUWIP4FAcz96OTo/fm1fP1uwoz93yF0/29QvP/MmRz/pM4E/trdkP5tXkj8G
      D18/WQ6jPxg3Iz8m1Dk/EFpPP9d3jj8uXDo/+YVjP6Jchj/EqW4/aqc1P5nVlT/pH3M/UrooP5db
      fT9wvHg/NvJRPwH/oj8c1Gg/UhBcP154DT8LV4k/GhamP52ytj+yZbQ/UlObP5qIIT9W7ME/WcE4
      P7SQUD+Fgy8/cU2EP4PYSz8AKZs/W5uHP402ZD9tZoo/OaSnP7ieLT/tqKE/pBU5P0CLdj9SQFw/
      80lWP0+klj+CvPU+kROkP4pjGD/bGoE/+uMgP3zsnT/rQH4/m4p5P15LXD/KE3w/9Jo7P55ApD+R
      nIs/AtxrPxSMUT+e6XI/j09fP5QYzD6sFxo/ZHsePyHNKD9eIX0/Se4ZP1WBdj81DUw/OEiLP9BD
      Oj9g/HI/C4V1P6/4hT+eNpw/GBShP+Y5kj8nfIQ/1+GTP/GgnD9EjKo//PxNP8cPcj+iXds/UDOf
      P67YKT9iX1A/IqBZP/nFRD+R7j0/uxOVP7q2PT8wLi4/OghPPxQ6QD/tHGE/rZyAP5p0dT/3cKw/
      J26GP+dVTz9XoG8/G9ReP7hwiz8+v44/3pFHP35aYD8znIE/8zJ+PzL8eT+jv0g/oBhNPqyyVz9C
      ZoU/1Ks8P8axWD82D3I/QmF2P8CvHj9+oo4/t0ugP7vuNT/h/I0/sKVfP5VHiT8USng/RibJP4oB
      Sj9AuJI/aoCMPylUhD/aw5s/Rxt1P21Ogj/YnDM/WaBeP+PVgz8PbY0/4yKHP4Q0pz8xsSo/2suL
      P2JiNT9SXzY/unw/P1DbfD8MjHE/jCi6PxTMmz8CNIs/GdVyPzZuST9004c/NhRUPyPGlD/owE8/
      4lRsP4YCYT9kcZU/tqUUP7LeOT84g4M/Sf2SP1YynT9nb1U/nyDDP7iKWT81oWI/QDdeP4p1xD94
      dYE/4oSHPxy1dD+AwnY//p9XP0OOOz/B10A/xDwUP7JNqz4YTZk/9uqRP4Bglz8Wpl8/Dt8lPz9V
      eT8Ht3A/xsW0P76NED9+MEQ/BhDDPjOhOz/IECI+xDt0PiPShz8k9mw+REHlPtR9jD/wckU90PmS
      vThIcT7w2ro+KED6Pu3bCz8emZk/8sATPz5jDj+8sDI+YGuGPqPeej+UUM0+9j+8P9SXbT6M85I+
      A4tCP6A1Cj/nrbc/hhVdP0zgtz9yWo8/SJeTP25VWj8VWW4/kicQP5xYyj92shdA4wX6P8D0kj8k
      aO0+ZFxxP3L2vj+Wdjs/a6lVPz2HeT+OodE/aEvdP6zcvj/+xu8/iFrAPxeExj8iXyY/omOiP1sk
      pz+pGK0/dsIHQNqykz8Jkps///pzPyNJub5QkFy9JOwbve9Nvj7bxZK9utzQO7lb0T2flUq+5vPa
      vVNxmb4FkfQ80ufavWx22Tws8BI7PnP+vFJ45b2PkjG+mocavijsorthCCO+PNefvR424z0k3gq+
      EEE1Pe8hgbtLgqq8xQI4vtKqqzwTqBi+MnP8vaN5m72LNWG9uxYBvjkA7j5R0CC+K9Divs5KJT0i
      Kou71UnivRm/nL1JZG6+oVYPvawhG76+Xku+nnUiviEhFr4vBp88jN8Vvn5wJ71oF/+9pK/EvcLx
      TT1AP60+3i6xvoWPCD2X97S9qysuPQhpAr6NfYS+ynQRvmzwU72RzbU8o11bvscMzb3HJDy9w6n7
      PWpupb23GYu9L/GGPUwpcT7hySK+KscJvsyq0j0LhRm+xwhzvVGfBz8Zpv+8KFEhPo3/Xb0Txbo7
      Qzw5vrpFNb7zSe09HM24PBqO0r3HBZG+pPnbPTBT2zs5V0C95UE1viuqXT6Mezk9mPn9vRizGb5w
      sti9Xys9viwRLb6Qk0q+g04wvqcQsL16hla9IJzHPmceGT77my69TzzhvQ0ABL7lJJS94dFRPqMZ
      BT48EGk8SioNvh1vvj1MzUO+WsgTPgDIPr63QLI9mVtEvdijE764Zmu+QTDEPJhypz5SiQs+XMqo
      PSlcSj5BuC++pV8YvnkpdL2e7ak+NydyvgzoQb24BZC+PFEMPmlkZ72id9G92gcTvrZF9L1xYJw9
      d66jvjXHYL1bEyG9ul3WvQu4Xj3DA1a+TOB9vYfUUr6A3z29w6iKPB3LQr4K/hO+pI5Xvsx7vb3t
      H1O+psPsvRd8CL6SigO8tCPKvft12b3WmTS+25XvvSU7AL6MLh++l1QvvrceM76B3Um+ovAGvZRr
      p72+CZq+BwHGvQjNhbxDwAC+X9U4vl3eVb5+u7K9FVyWPdOFSz3enu69BGgoviDuGT1NCxC+zlBC
      vqn/Dr4qtwU9CfBTvu0YdL5gZpG7i0TZvdDSo7sWh9G9bEgDvnaLfz280YO97V6dvZrbhb7JHSC9
      dMVkvgvMGjzUKeS9ePczvm+oS75wp6S+K0pAvRMcML7pA3w8x5SHvTWbMr6cIna+rR42vi3Li70U
      aR++11w4vVArUj3TK0i+mlGBvX64zr1rBXW9ep4Rvvh2iL7lzc69betMvXo1Vb1aVnK9zj1ivPSp
      Cr4P0Qq+AJhNvSH1Yb535V6+vk4AvvvZA74m3zU8L7pUvr0G0b0enP+91gC1vhekur1e6YE9d/GV
      u+7cLL0oE4a+De6tvcUJ/bzdEgO+py8cvfHJNr4xeVi+/6JmvuQwKL79vCC+gDqEvpxJNT29BOK9
      iLKSvdf73LwX20q+B+eIvdfT9r1CqJ694rzZveukA70TJ8g9M5LHvccE1L3sKQ09PMDSuwXHBj7D
      FEW+1WJYvYHhGj3jo/88I28rvbEQoL0U1UY88us9vs6TaL0i1gq+F8dVvtgC0zwIurQ8O6dUvVmN
      Zr2HWci9F1XpvenLUr0CCa29MYrsPOSTBL0TiAe+7Wk2viMBoj1UABO96d8HvtGzVL5otnc7EJsi
      PdaEDr7GSnG71YSovJleLL7TuuK9WlVRvpvcW70cJv69zGmxvRoVu71xyre9Q4b7vV+HK76YXGK+
      VxfkvNQCGDvDK1u9o+UevXaoB773ZLW9qWFzvXdCcr3ZZKy9o3iAu9qUg73QmUa9mLW6vfGP9L2n
      4mG+RdUKvQFurb0/uYy9602AvC0GYb4PtKM9u1m9vdnmXjzcNZQ9mN0vvUdONb1Pt8a9oSzBvTUR
      SL4kIMG85L+aPU0vJb7OaYe92WBXPAOPmb1NRhS+NQMnvoewzj2Hz5y8496mvdpU771EKd67oW5A
      vFx/nr0KOo48OGJ5vUPmUL0zQJm9ujsivf8YKD2fTSC+dHG7PWmDz70Kw2e+7B33vUbCtbyqz4U9
      W3k+O+boO74epyW8J4ewvSKzar7IvSg8I430vb/nE76iiBm+SYRvvpLJpr2R3RW+V8K/vR3auj2L
      CLw89vZJPOCyfj3ma409M+2WvAXZkr6cTUu8MWRbPpmGk75E9r49jPlkvQ4Vjz5DnaQ+hZR4PgpT
      Vr5NB6K99IjNOwE2+L2Rhka88TbYvmyWW71FcDc++5KyvT7R+b1Mx7+9EFe0Pn8ajL4Ohyu+7rvr
      vfbiIb6/cxe+1EydO4XU/j1ZeCm+GzOnvaYlP75QYjC9jvpxvrhd5D33iJs9Po3cvprimr34cOa7
      swLbvUhcXj10Wpw9fctEvQFqij40yzi8GkGGPUpC4D0ZmC29nKmZPh6LtrxxlDC+iGsJPpydnz0j
      jE+9zVxzvmxsCz4M9nO+xeTJPV6nP73ReAS952SvPapiD74kM9E9Jh2pvrLpI743Bia+eu+lvajD
      dD1H5A+9J5hvvUSFsz6S3ci9wDqxvldGyb3WiNm+2gxGvM5tmDsYnh6+2+otvlWCxr0hJhK+qwgi
      v3ViBr6CoCG+8NsavKwmJL9fJC49iYQMvtiLi74fVw++Vfy9vfTFyLwU9zK9/oIyvu1Hzr4ZoRu+
      SsRfvqJdhb4nnmG+CC06vk6ahb5/SV++ZwmrPv3+Trty3r2+6J1PvhAF7D0h48q9trRHvodWaz2v
      uwy+Zy6UvWC4Db6s37e9cfWHPVP5Vb21EnS+/Wz+vZvPVL7lkke+q4aUvhdnUr5RpyO+DbaVvTAP
      nr14Dpa+TakPvoYQm75x0q27qYwovdGCoT2tudg9D8YGPrtBM7wnO7w9e/8KPpD+ar7La+W9l92t
      PBGPKr7MoLs+g9xRPgk80T1RN74+45NrvnjFLT7bK3u9skwrPg2xcrwb3dQ+eMY/vpbbe731fPc9
      mjakPUBbHzwyEJo8K9iPPe90QT54a2O9iMWWveXzfz4vVIS+XXldPRovhz0HzIo9rP11voltS76B
      6YI9jyL8vK3wP77s0m0+OEXgvkPcLr4ocHi8SrlhvvHrpD7svKg9HC2lPdXYob3vPow9QcFxPizC
      Ij6RtlU+kvAyvg3iMD7gcw6++nVlPoN6Mz0ESUY+8j6TvoE8e70710g+BdW3PQR1GbwibZq8frJH
      vslUTr5CUxk+O2CmPqlRhL6sWy++HBB/PWQUG78MASm/zJcBvl12vr1YK3e+M+QXPmxxEj5NCO69
      sqUMvt2UAj92y4u7GlgMv2KIt77GDBm+n6yPunL6KT8GvyQ+ygyAvVbpIj8IoJS+5ozivcyCn761
      CTS/xr0Wv6Tq+749PgS7VHpVuyvvLr4cXYW/Em2mPmrPrb6K4/w+HTWqvp+QTr4wnNK+bbOBPdJ9
      gL7IqPW+QeJ7PEQ1S75/wFE+/ux5v/p1xb5rzno85MWVvlDWQj6l0fm++Ow6v1+e6L6dK+K+qJMm
      v57QJ77IZxS+HuyJPdsxJb+0G1g+w2fDPXz0JzzDZ8M91hTcPbZ0RT2A9Cc8tnRFPTq4BD4Lppw+
      8SOePk2ZmT4=
