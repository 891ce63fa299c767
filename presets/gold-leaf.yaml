format: 1
description: Patterned gold
credit: Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)
model: csb-slim-2
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)
  weight: 1.0
  code:
    fingerprint: eafa2a70d1721f3a
    picture: 58eb8c0f5177ad24
    ks: -10
    style-size: 512
    values: |
      yCK4P9n6Cz/sEo4/z/OCP6EMdD/QUmY/GPtiP+rfir6o30U/trPFP+sI3T+rZJQ/kg+MP/Dtk700
      zDM/gI63PEeAtD/bfLY/MOjHP/wizD9QKrE/Ls8pPyAy273lrLA/ipYPQEhYjz/e6C8/MzqbP2wC
      Jj/Fk48/4SXDP1Nrjj/CmJU/PHumP4+9UD+2o4Y/09JEP5hyjj/gpOY+6Om5PzeHhj+TpV4/gKz6
      vQCtjj/49U4/FDQ9P0LauD9cvCI/+dqtP65NXD8cA4g/9oA5P4uIhT+RU6o/G0DqP9oQaD9omG8/
      I1EWP+ghPT8gsbU/fvVXP7oYYz/lB6A/RHGMP1pIoz9gOIQ/1wVuP3DT8T8SqEE/tC+oPyssgT9e
      Q1M/ZvFSPzuJfj94dmA/a5iDP0jVbj+BrY0/3jRHP+nnkD+5iqg/w3aUP2u+pj8w02G+4E7mP7DM
      qT+7f34/6B7qPkjdAT9WBQdAx58AQP01eD/Lnx4/0n+8P/phRz9n1yO/IvIPP94JkT8/FRU/YCeH
      PwHw3D/kBEo/hZhXPz51qT8oQZ4/aEqLP5ORVD/Ichk/rLLpPsqjcD93U5Q/P/OwPzanmT+qVQM/
      kPZZP3QAfj/muh0/koasPl1yjj8DSI8/Ar2uP9ADhT/UVjQ/vFldvlT9Zj812kE/GbK/Pw3qYT9D
      laE/6hnjP0hdoT/UIko/1/FzP/LEVz8k3Nw+5HCXP36CJj+G/6g/sZMiP3qRlD84EoA/zSJdP0qB
      UT9Tzpg/dlldP8RtUz74Kdk/RNLYvyimTz+GpII/rXCgP73vwT/b6j4/zMKFPzk3Mz9WA5c/eJEr
      P0Zisj8TWFI/RFtBPxZEpj8ia6U/fhufvsODiT97v2U/0CVaP2y6dj+igHY/vAdyP2aaxz8ltwNA
      cjakPwJaXz88M5k/1hevvsbHpz94OZg/CQyiP3cwhT8Ags473pfVP1APnT+6gRpAEs37P0tBcT+M
      M1Q/UpBBP/pTgD/YBYE/qb2NPw2JWj+CaYo/AOAfP5wy8z6etcI+Os8XPzCpGj9RwyE/0LkPP8Ia
      9D6eDPY+OlYFP+Iigj7qxhA/BGYGPsTDZD+nPU8/6mwJP94sDD+oHoI+MpLXPuKwLj8C25U+gHm7
      Po4mmz6CiTE/vML7PnAb7T6s4EI/7mi4Pp5CFT82yqw+0lfFPnQADT/GLgQ/hrY2P+zPBT8on/o+
      hGa2PuCqaz2Avl288Lu9PnlYbj/QDNk+4GLjPvKg+j6w/20+ZttAPy4rnD7zJgA/QmAUP4BYKD9K
      rig/5uwHP9qguD4QGm898kbzPgY++z7UyjQ/0rahPl6cOD9s4+s+6NnbPus1BD9m6QA/4HpDP/hq
      OL5ImPY9UmbGPmLVFj/KEOo+Ak0AP/Zyxj515hU/IKEjvTCNdj6MFzw/2N6cPtIrjD5A+pO82FAr
      PyQr2D7Ldyc/Sj3/PsAd1LwQfuE+OioMP6EsHj8M7Sg/ZMI8PmZP/D5IFds+EOwEPslkED+i6uU+
      +CsEP7A0ET/u1KQ+gqKNPgp5MD+2x+w+H4QMPwCAFDk0jGg+4icBP1DOPj1lFQY/Za8oPwLF9T7o
      NwM+eBwmP4QrCz+aVDI/lk2MPgi1VD4sNps+LqsJP6Dtez48NT0/KiPJPkyg7z70l+Q+4+wNP0D8
      0j4B7AI/wFyJPBJbBT/whvU+ogDTPpY2Bz+Ucsw+POlFP1wvAj+wzOA+tlU1P/QGyj40QXo/fGtr
      P7gOaT4YdsE+al3cPoZ20D4uiPY+cqQlP1XRET+wAHQ/aX6ZP6XJaz8Y6N8+eAQGPxjhKD/GTB8/
      PP2tP1x7JD+JnxY/fuLxPs5RKT8aEx8/+bQPP2Bqmj6eJwo/hLj+PucgaD8s/78+SgfzPvdxID/b
      0og/VFkOP3qoCD8awR8/izpfP+LkAD9YuuA+0srpPowN+T5Ups0+eFrnPmJXIT8XhjE/3LsSP7hx
      GT/a7YI/siS8PsYDCD//vQs/krgFP37n0T6fawc//fUyP5pwwj7iYlg/SKGuPXSQVj96Eg0/bCD4
      PlruLD868iM/JlvfPi4wGz8ciOA+EGenP8JFBj8s50g/5qw6P8Oelj88ZIo++sf0PpRuoD7A7Ak/
      tjjGPiomyz5V2wA/1DwuPmwq3T64ZNE+baisP2qWKD9QNRE/rBrXPoToKT/+AOM+yTRKP53lGT8n
      fWg/hnXmPs64AD/nb2c/aT4mP9TF0j5i7IM+YB7mPuh+TD5aFiY/mOoGP+GCVj8AWi0/EBOlP5ju
      2D5IZA0/PiaIPlZcMT/lfy8/GJXaPjW6Az9OlFU/QDs4PzIaSj8wehY/YEenPhHsAj9AUBg/UgHP
      Pn4ATT+HZA4/BLJYP5T+ID9qBvc+9ikdP1SEET+EMDM/cPu6PoorsT5hbjY/jBXoPqUoBz/aGzM/
      iC3/PaRstj7dvz8/2qVJPxBohj6rEYs/UB5cP871Kz+aESA/CeBOP2KQHz+SLzg/pgMUP1KSWj8M
      gfA+gVAePzgm5T7SNNQ+F5NBP06kAD88bGE/1M+MPgRtGT92heY+XL4WP6KlFj+3qBs/mcoIP5dT
      UT+mIAI/9cd7Py7elD7o6Qg/rPb6PlAhQD9qKyU//B9XPiLw+j6Iz6I+hrBFP097HD+8JQw/Dzc0
      P044Hj+Gcw0/8p7mPl4t0j5uyIw/bsO2Pk66/D5KOBU/GghBP2jOJT88I0M+K09FP4pa0D446C8/
      utolPzh7Az8Oc8w+9oUhPwKWYj+btwM/1ydHP04CCT9K3A0/bdidP9RWlT9mC0I/YBIBPxeWAD8N
      wg0/NBKZPvdtPj9VExI/TnLrPoUKIj9B5Sg/lkqYPigmCD+8nwU/X5kjP7nOBj9Oxgc/6No9PzXD
      mD+QeWA/MpwfP5CxBj/Uqgc/Zl7tPqcWiz+eEsE+7vgZP955CD+A7bE8ClxMPwBCFT/mpUc/bcIc
      P/rb+T4KI7I+unzdPswyAD9g2vI+ZBj5Pkg50T6ST5E/Lf8kP5JtUz9crvg+yzWCPx8NoD9od8s+
      PhRrP0O5Mz/OmSQ//NQrPyptBD/qL8U+Qjp0P98KnT+4IQI/ZrR1P9eUtj9lEMc/DKyzP/xhhT+Y
      YX0/jEjYP6PZoz+IIGg+NzGSP9hYwz5FToI/J9ozP68qB0C8TkU+vkw3P60qbj+eplw/rYCbP7Im
      rD80IIA/hmLdPh59sT/SV08/kGoPP0S6Tz4U/0U+HxqSP8wWzz8Ay+A/heuKP0h5RT6YhOA/6Gaj
      Pzb1pT80FWE+bbCSP2ITjz4AiaM/bHXAPlXTFD+OVSo/ZuvbP3D1Gz2gOrY/nrg1P8OoeD8KHZI/
      aPa3P2A5fT9w4Q490C0WP2joRj7z3EQ/pKM8P+nbkD+N8Vk/rL+fP5j5jz9wF24/Lg5IP3ZVpz9Q
      3Ic/dsZmP8aKAT8MxKA/hTZPP160YD+aCO0+Nkp2P3ZfKj+cPzA/EH78Pbm5tT+szfQ+8rhzP8xX
      /z5VdlE/PddwP+SIcD8nZXM/nqiEPxDNxj6cLWE/sDqiPxJOAj8TL4Q/PrJFP9hxUj/As8k/UH6e
      P+hj/T6STzs/DLAJP3L7jz8y9Rg/DBqWP7vJIT+uj/s+9DZAP9sZRD85AYo/xigmPyb5VD94lgU/
      fGUyP/pSJz+g1lY/LtUiP6xdez9vZjY//1UqP7YnVj+PERQ/UvOKP9KD/z53mDw/tMaGPmcglj+M
      HZQ/1CpEP4i4LT8pdUI/nd5rP9rBBz+oWYw/xmt6P/oifT9dInM/Or1uP6xLjz+EzVk/QCnAP1Cw
      kD8PtoU/ncqWPyggWT/Sa28/vTNtP4hVrz/1pHA/HGViPwJDSz9buJE/1Ls8PxFJmz+BD4c/xjY3
      P9RfyT5csH4+X+RcP3YPpj+ZckQ/R4JHP7RGoT/d1VY/ne5xP6r0KT8KsZ4/UNQtP1aAlz8Fdmw/
      fvM8P+iQUj8JhKo/lCgwPyDiWj92v3c/5Dh7P1Tdoj+kfaw/Ma5rP7QGxj9Kolg/bJiPPyatpj/t
      +B8/kvtNP0yiVD9wygQ/dWNVP2YcfD/WXnQ/PkAaP/3asz8vWkk/HX0KP4aLfT+A5qY+zhosPwn1
      gT+eMl4/yJmTP7qVJD/U6Js/5sqHPj+6lz849W4/amiyPgjYZz8iqsY+8uaFPl/0Rj9EFYs+EgTB
      PsAFdj4wfx0/aUwHP1za+z7ikEc/k6+aPw2gAz+ww569YO6EPXJSEj/A4N8+B6aeP3D9xT4aWZQ+
      gJ/cPnyaTD9Cxqc/quFJP1AIyz9kvyc/og3GPzAqBz5HdaA/RGNFP1kY5T90LPg/WGEMQN4TDUBg
      /JU/479oPyKVdD9mxRI/d08NP0TbcT92//g/pcDqPyQBpT+IGd0/leShP7T/lT+9qW8/V6d9PyA7
      8z9uGw8/I569PwzVqT9a4eI/FQAEQLp8wzvd3jW+V4O6PR2AY761xg4+N+JTvoqHpz1+/vO9YxA7
      Pgyhur52OaK9pwOnvl+jLj+9iF+8+r1+vYq/d75IFJu8TiABvhVR/z5oEA6+5GiWPfRNfz4KJWS+
      clGhPlW5Ib4Z/A48bBytvh7NVr3xtyw+/EGYPZrcXL1fO989lgZCPRdAsT7rN+89bp3qPvZuS74u
      MCY+9obvPkZeMj5sW0G+omxqPfPnkj1E6XC+AQQFvmChy75JEVI9Pwqavbh0aL3I5Vm+Lmw1vtOx
      0j4QprI+z4SiPrwq5Tq1BL09QBCSO7jiDT6RF6C+tSYxPnMRkb4W6ic/WKNevqkbhr0wDw095AQt
      vgVOr72N9Q49uYzLPCalwj3w3XY99WMkvbelXr7dZvI9Gaaku9y9Eb4UuDY9nnNCPYfMBD5ADPS9
      pFbMPQJbx7zjWUI+n5ZoPb7Esz3S1eG+slKhPvp1Ej6t1VY+kZI2viipbT6lPOI998aivug1xr1n
      XuW+WPP5vCvPw70K2Hq+NUWZPc72BT6ohe89GbVjvhaKij7i7rA87lwxvlEo8D2nx2O+cYVXvqjY
      vD04m4U+KoX5vaYy+j3Uubc8RqJvPhYdgL72dAY/0XOfPmtBf73Xldm8INxqPmUBPz4qZRw/1l9P
      PcK41j1+C7w63N3KPG/elruq0zu9yrAqvkIuPT3YO/G90b82vm9G7b1o9LS9rpV3vrfTRb5RBT2+
      cdy5vn37173U5De+TRQdvfPALT7xEhG+oM79OUJjnr4XdZ89vGpevdtqrj0JR4C+xqqovit6dz3O
      uTi+KAChvIkmT72Py+u9QoMaviCiUz3/zS++3UixvQV5ab7lxpA9NjWvvXKVRL7NDIe+WCn9vTL1
      Wb4AGQa+DXqDvXsACb15eSG+v4TRveh0ab4dTDY85JgXPkYk4D0uChs+PpHOvfMTiD1LD+69teSH
      vpJYDr6sH+8+beSgvpRqEr6u8yW9VMcnPTqNwr0Cc6m9Qx+LPTrdjD4GLK49RftPvXcac74TJWU9
      76jHvoFSoz1/Zyy9u1oovoX+xb26OAy+kXr/vdZJj71UWwY+aSqkO7YyWr6w8Iy+JRTpvpE5Yjui
      fCy+Zf9SPZfXpj31iZ69TwLvvHSnf7xVtIG+IuWjvm1Dor3yLYk9MQnDPT6MOL5VRKa9PjAuPbEI
      sb2D8JA9fK+NPoFmSb4V7Hi+9BRUO+PQLb6KT3I8Y0NpvoG3FL5w3Ko9OXIeviOIcL47Wlq+62XZ
      vShMnz2ILaO+4gWNvZkHyz3jIa+88J12vL/DQbqYap2+JDnyPjlhyjyKymC+hplRvqFQQj53bZI9
      iliSvV0PUz7NMWO9jKpPPOw5yr3KlVq+krVhvUL4D77mEaC9AsSivUs0lL6SsOK94hviPXEcJr6e
      TZa+FToevi+uPL7bMrq9ixg4vtfARr0G9vo9LAxNvqt8AL5885C8C998vojDiT2ditK9SrJYPbYE
      qb3ES2i96NnNPAKW2zyDdD++LTU3PkYxcT3iKIG+0Yxbvt7eqD7SgHa+fkPVPYfarL4pvSG+hHEs
      vT2MQL4JFpg+YG0BvlZSjr45G7e9XOCxvolqOj2fiiK+jqpVvoVRjTzjVZ+90vFePcxHhr7f5NC9
      AMd7PasFyT6+R1W+6QkQvbxzU75Tk1Y9jcghvmEYLL6UaeM9vkurO8VtcD4NLFK+2cwFvspigL7A
      GWe+sVWsPFhN9L1ctES+oPMNPpcXgr5fM6S6L7pbvnhToL2NUMq9RHGNvXbPVj325ZK+vjI5vUAv
      kb6WchK8LV2QPkotL75bB8s9Ysw3Pvp9jr6P8Gu+YmekvVNvqj5Vs909TQhfvng5Ar57F1E9KGM+
      PpC+fj05A7g+/9cfPWVvcLzNm1u+ehKHPFuNu73SzAC+8JIAPR4VwD1q2lO+Y9GmvgDhujwMdxY7
      Hn3nPcyoor4DJDs+mdmcvDM0kL48Qai9HBoBvqieuDxjzQ8+8KOCvtiRrL1pCBe+VtBcvdySoT1N
      jpm9D/xnPt0exb0WosY9ttl4vpb7vr0gORE+usSRPgLwN77yGgi+AebCvR51kb1/ekE+ZmIIPuqs
      EL91XZU8XmU5PRvvwb7fbQg9cavuvnSTJr028zi/j1ZWvj08mL4FHHY+meq4Pd8Hgz7/lVw+XbrE
      vZgVYr5p9Eq87XbLvlCakz52hOa+jNRQPCbwOr7ChMY9psB1vHgsS77o6s0+gkmsvjowbT57jDI+
      7bUPvuDtJT5uB/i8XXKKvl/Erz1YyQg+wQoEvWCq1z7+bjU83KedvlKuMz49xEw+vbMDvvmThDw5
      KDO7E0nAvcP6RT5d34a+q2uWPqFS2r2jK528+NkSPMQYRj5Idqi9iU1Pvnx+k74EX2m+PfDNvhsX
      DT0skTC+c1+wPfdyNb5Ei0A9i326vFG2Ar1xEfa+QZvOviHK2z622ZK+3rKzPbllMj5Q8n++WOHj
      vuarQr4aJ4K+8PrKvu5x1r5+f4y9mdNsvuqvyTwHNgo/dPkdvKZ5YT6KIN6+H1Imv6tKzr71oSE+
      P9NvvktIhb4YV6y+fFmJPOQBAb8asZq+zKzEPvwIqr0ZOwS/z5avvsEzTz3p3Za+2x6NPgbplryf
      XJu+VKqtvgBQsbdAWXY8sx4Bv4E2sT11CK48xZeevlIbv7vZyRa+JLunvggEX7454Tu+HNduvo1J
      8j0hZ0i9Yq+cvsNUk75/vRM/NoiVveQwQz7PVQg/SIQGPoAYCL5F/IC7fPyPPm4v/LsYlX48rqCN
      PXj8Yr5F2bA/pVdrPnIj5j5j608/vgmYO/5seT6iklO9gAP/PhxBxT4mxpM+lJgCv1ziaj1FFSU/
      waZ2PtOckz5XkK896QckPdMncT7lgY29G1SwPlBjTD9gdpO+5EXYvfZQ8T4FB5I9H3kyvTD7yD6b
      +e8+O3OKO7w0Jb0XBTQ/ixvcvYlj0D2093I8MQOCPaFa2zzyeZ4+N6snPqju9T5aqHg+Dze2Pi7b
      mz57Fgc/8+kdvi/HoT6V8Vs+X0zFPQ9u/z6BtOw+IOKQvou4AL6rnV8+ZvkQPwrJqb4FQK6+q/zf
      vnO64L0dePg+4RRqvkutM79IemK8xT4VPWpmE78u582+Gr1lvRx4qL5djBW/h3uqPHJ/9j6c6uK+
      1xMMv4V7ij/wBy699gSXvtqhQb42OjQ+KPQwvvp/gj/YuyA9GQ6bviM7rD9A3gQ9n28bvmfhrL7J
      3vy+POaBv+fWPzsONRc9cILuvfDzl75xPPO+K2flPr9sOb60JFw+J0aDvqYz0L4Hdrm+3U9PPuou
      cD7k34W+HpfXPh+pZT0i+d0+TYgmv/NIfz1bPIO7yfjBvvyjkT7iDIm+a4ZmvzgbnL4OtYe9IsKD
      v6DQPr3vd6E+i6icPn6bIr800jE+4sDbPWB74DziwNs9XXf+Pf+ojD1ke+A8/6iMPSwIJT5bZiQ/
      HeTtPkROcT4=
